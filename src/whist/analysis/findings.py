"""The slow part of a review: valuing every legal card at each of one seat's turns."""

import time
from typing import NamedTuple

from whist.analysis import solver
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.rules.view import View


class Expectation(NamedTuple):
    """A side's tricks for the whole hand after a card, as Hard judges from one seat's view."""

    tricks: float
    error: float
    gap_error: float
    """The standard error of the gap to the best card."""


class Findings(NamedTuple):
    """The values found so far, each list in the order of the seat's turns."""

    expected: tuple[dict[Card, Expectation], ...] = ()
    exact: tuple[dict[Card, int], ...] = ()

    @property
    def done(self) -> int:
        return len(self.expected) + len(self.exact)


def turns(hand: Hand, seat: Seat) -> list[int]:
    """The places of the seat's cards among the hand's plays."""
    return [hand.plays.index(card) for card in hand.played_by(seat)]


def steps(hand: Hand, seat: Seat) -> int:
    """What `Findings.done` comes to when there is no more to find."""
    return len(hand.played_by(seat)) * (2 if solver.is_available() else 1)


def find(hand: Hand, seat: Seat, so_far: Findings | None = None, seconds: float = float("inf")) -> Findings:
    """Take at least one more step, and go on until done or out of `seconds`. Pauses change no value.

    The expected tricks all come first, since they alone tell a mistake, and the solver is slow on some deals.
    """
    findings, places, deadline = so_far or Findings(), turns(hand, seat), time.monotonic() + seconds
    last = steps(hand, seat)
    while findings.done < last:
        expected, exact = findings
        if len(expected) < len(places):
            expected += (expectations(hand.rewind(places[len(expected)]).view(seat)),)
        else:
            exact += (solver.exact_tricks(hand.rewind(places[len(exact)])),)
        findings = Findings(expected, exact)
        if time.monotonic() >= deadline:
            break
    return findings


def expectations(view: View) -> dict[Card, Expectation]:
    # Imported here, so that a process that only shows findings never waits for NumPy.
    from whist.players.hard import Hard

    return {
        card: Expectation(round(each.tricks, 3), round(each.error, 3), round(each.gap_error, 3))
        for card, each in Hard().evaluate(view, seed=len(view.plays)).items()
    }
