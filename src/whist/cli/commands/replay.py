"""`whist replay`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from whist.cli.pbn_files import PbnFile, describe, heading, read_file, report_problems

if TYPE_CHECKING:
    from whist.formats.pbn import Board


def replay(
    file: PbnFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each complete deal.")
    ] = False,
) -> None:
    """Read a PBN file and check its play."""
    contents = read_file(file)
    for board in contents.boards:
        print(json.dumps(board.as_json()) if as_json else _as_text(board))
    report_problems(contents)


def _as_text(board: Board) -> str:
    hand = board.hand
    lines = [
        heading(board),
        f"  {board.deal}",
        f"  {describe(hand) if hand else 'A deal only, with no play.'}",
    ]
    for number, trick in enumerate((*hand.tricks, hand.trick) if hand else (), 1):
        if cards := "  ".join(f"{seat}:{card}" for seat, card in trick.plays):
            lines.append(f"  {number:2}. {cards}" + (f"  won by {trick.winner}" if trick.cards[3:] else ""))
    return "\n".join(lines) + "\n"
