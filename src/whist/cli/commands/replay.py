from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from whist.cli.pbn_files import PbnFile, heading, read_file, report_problems

if TYPE_CHECKING:
    from whist.formats.pbn import Board


def replay(
    file: PbnFile,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each complete deal.")
    ] = False,
) -> None:
    """Read a PBN file and check its play."""
    reading = read_file(file)
    for board in reading.boards:
        print(_as_json(board) if as_json else _as_text(board))
    report_problems(reading)


def _as_json(board: Board) -> str:
    return json.dumps(
        {
            "record": board.record,
            "deal": str(board.deal),
            "dealer": board.dealer,
            "has_contract": board.has_contract,
            "trump": board.trump,
            "turned": board.turned and str(board.turned),
            "plays": [str(card) for card in board.plays],
            "ns_tricks": board.ns_tricks,
        }
    )


def _as_text(board: Board) -> str:
    lines = [heading(board), f"  {board.deal}"]
    hand = board.hand
    if hand is None:
        return "\n".join([*lines, "  A deal only, with no trumps or play.\n"])
    trumps = f"{hand.trump.name.title()} are trumps" if hand.trump else "No trumps"
    lines.append(f"  {trumps}, and {hand.dealer.left.name.title()} leads.")
    for number, trick in enumerate((*hand.tricks, hand.trick), 1):
        cards = "  ".join(f"{seat}:{card}" for seat, card in trick.plays)
        if cards:
            lines.append(f"  {number:2}. {cards}" + (f"  won by {trick.winner}" if trick.cards[3:] else ""))
    tricks = f"North-South {board.ns_tricks}, East-West {len(hand.tricks) - board.ns_tricks}"
    if hand.is_over:
        lines.append(f"  Tricks: {tricks}.")
    else:
        lines.append(f"  The play stops here. Tricks: {tricks}." if hand.plays else "  No play is recorded.")
    return "\n".join(lines) + "\n"
