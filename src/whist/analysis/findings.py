"""The slow part of a review: valuing and explaining the cards at each of one seat's turns."""

import json
import time
from typing import NamedTuple

from whist.analysis import solver
from whist.analysis.judging import Note, note
from whist.analysis.trials import Expectation, expectations
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.points import Stakes
from whist.rules.seats import Seat

# Release 1.0 had the two names from `trials` here, and programs may still import them so.
__all__ = ["Expectation", "Findings", "expectations", "find", "steps", "turns"]


class Findings(NamedTuple):
    """What has been found so far, each list in the order of the seat's turns."""

    expected: tuple[dict[Card, Expectation], ...] = ()
    exact: tuple[dict[Card, int], ...] = ()
    notes: tuple[Note, ...] = ()
    """Only these depend on the score. Release 1.0 stored none."""

    @property
    def done(self) -> int:
        return sum(map(len, self))

    def written(self) -> str:
        """JSON that every later release must read."""
        values = [[{str(card): each for card, each in turn.items()} for turn in kind] for kind in self[:2]]
        return json.dumps([*values, [each.written() for each in self.notes]], separators=(",", ":"))

    @staticmethod
    def read(written: str) -> "Findings":
        expected, exact, *notes = json.loads(written)
        return Findings(
            tuple({Card.parse(card): Expectation(*each) for card, each in turn.items()} for turn in expected),
            tuple({Card.parse(card): tricks for card, tricks in turn.items()} for turn in exact),
            tuple(map(Note.read, notes[0] if notes else ())),
        )


def turns(hand: Hand, seat: Seat) -> list[int]:
    """The places of the seat's cards among the hand's plays."""
    return [hand.plays.index(card) for card in hand.played_by(seat)]


def steps(hand: Hand, seat: Seat) -> int:
    """What `Findings.done` comes to when there is no more to find."""
    return len(hand.played_by(seat)) * (3 if solver.is_available() else 2)


def find(
    hand: Hand,
    seat: Seat,
    so_far: Findings | None = None,
    seconds: float = float("inf"),
    stakes: Stakes | None = None,
) -> Findings:
    """Deal with at least one more turn, and go on until done or out of `seconds`. Pauses change no value.

    The solver comes last, since it tells no mistake and is slow on some deals.
    """
    findings, places, deadline = so_far or Findings(), turns(hand, seat), time.monotonic() + seconds
    while True:
        expected, exact, notes = findings
        if len(notes) < len(places):
            place = places[len(notes)]
            view = hand.rewind(place).view(seat, stakes)
            if len(expected) == len(notes):
                expected += (expectations(view),)
            notes += (note(view, hand.plays[place], expected[len(notes)]),)
        elif len(exact) < len(places) and solver.is_available():
            exact += (solver.exact_tricks(hand.rewind(places[len(exact)])),)
        else:
            return findings
        findings = Findings(expected, exact, notes)
        if time.monotonic() >= deadline:
            return findings
