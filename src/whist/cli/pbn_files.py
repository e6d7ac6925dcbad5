"""What the commands that take a PBN file have in common."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from whist import Hand, Side

if TYPE_CHECKING:
    from whist.formats.pbn import Board, Contents

PbnFile = Annotated[str, typer.Argument(metavar="FILE", help="A PBN file, or - for standard input.")]


def read_file(file: str) -> Contents:
    from whist.formats import pbn

    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
        return pbn.read(stream.read(pbn.MAX_BYTES + 1))


def heading(board: Board) -> str:
    """A record's place and title, less any character that a terminal would obey or cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    title = "".join(filter(str.isprintable, board.title)).encode(encoding, "replace").decode(encoding)
    return f"Record {board.record}: {title}" if title else f"Record {board.record}"


def describe(hand: Hand) -> str:
    trumps = f"{hand.trump.name.title()} are trumps" if hand.trump else "No trumps"
    start = f"{trumps}, and {hand.dealer.left.name.title()} leads."
    if not hand.plays:
        return f"{start} No play is recorded."
    tricks = f"North-South {hand.tricks_won(Side.NS)}, East-West {hand.tricks_won(Side.EW)}"
    return f"{start} Tricks{'' if hand.is_over else ' before the record stops'}: {tricks}."


def report_problems(contents: Contents) -> None:
    """A line on standard error for each problem. Fails if any record was faulty, or none was whole."""
    for problem in contents.problems:
        print(f"whist: {problem}", file=sys.stderr)
    if contents.faults or not contents.boards:
        raise typer.Exit(1)
