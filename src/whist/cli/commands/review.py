"""`whist review`."""

from __future__ import annotations

import sys
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from whist import Hand, Seat, WhistError
from whist.cli.pbn_files import PbnFile, describe, heading, read_file, report_problems

if TYPE_CHECKING:
    from whist.analysis.review import Choice


def review(
    file: PbnFile,
    seat: Annotated[
        Seat | None, typer.Option(case_sensitive=False, help="Show every card of this seat, and no other's.")
    ] = None,
    record: Annotated[
        int | None, typer.Option(min=1, help="Review only this record, counting from 1.")
    ] = None,
) -> None:
    """Analyse the played hands in a PBN file: which cards were mistakes, and which only unlucky."""
    from whist.analysis import solver

    contents = read_file(file)
    played = [board for board in contents.boards if board.plays and record in (None, board.record)]
    if played and not solver.is_available():
        print(f"whist: {solver.ABSENT}", file=sys.stderr)
    for board in played:
        if hand := board.hand:
            print(heading(board), flush=True)
            _print_hand(hand, seat)
    report_problems(contents)
    if not played:
        raise WhistError(f"{f'record {record}' if record else 'the file'} has no recorded play to review")


def _print_hand(hand: Hand, only: Seat | None) -> None:
    from whist.analysis.findings import find
    from whist.analysis.review import Verdict, choices

    print(f"  {hand.deal}\n  {describe(hand)}")
    for seat in [only] if only else Seat:
        made = choices(hand, seat, find(hand, seat))
        counts = Counter(choice.verdict for choice in made)
        luck = f", unlucky {counts[Verdict.UNLUCKY]}" if any(choice.exact for choice in made) else ""
        tally = f"mistakes {counts[Verdict.MISTAKE]}, slips {counts[Verdict.SLIP]}{luck}"
        print(f"  {seat.name.title()}: {tally}", flush=True)
        for choice in made:
            if only or choice.verdict not in (Verdict.FORCED, Verdict.SOUND):
                print(_line(choice))
    print(flush=True)


def _line(choice: Choice) -> str:
    from whist.analysis.prose import plain

    card, best, values = choice.card, choice.best, choice.judgement.values
    line = f"    Trick {choice.play // 4 + 1:2}  {card}  {choice.verdict:8}"
    line += f" expected {values[card].tricks:5.2f} (best {best} {values[best].tricks:5.2f})"
    if choice.exact:
        lucky = choice.luckiest
        line += f"  hands open {choice.exact[card]:2} (best {lucky} {choice.exact[lucky]:2})"
    is_worse = values[card].standing == "worse"
    return line + (f"\n{' ' * 14}{plain(choice.comment(None))}" if is_worse else "")
