"""`whist engine`: a CPU player on the bot protocol."""

import sys
from typing import Annotated

import typer

from whist.formats import protocol
from whist.players import Level


def engine(level: Annotated[Level, typer.Option(help="The player that answers.")] = Level.HARD) -> None:
    """Play as a bot: read a JSON request a line on standard input, and answer each with a card."""
    player = level.player()
    for line in protocol.lines(sys.stdin.buffer):
        print(protocol.answer(line, player.choose), flush=True)
