"""The coach's one door into Hard: layouts that fit the play, and how cards fare in them.

NumPy is imported inside the functions, so that a process that only shows stored findings never waits for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean
from typing import TYPE_CHECKING, NamedTuple

from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.rules.view import View

if TYPE_CHECKING:
    from whist.players.hard import Departure
    from whist.players.hard.history import History
    from whist.players.hard.inference import Worlds

Layout = Mapping[Card, Seat]
"""Who holds each unseen card."""

SAMPLES = 256
_SEED = 7919
"""Unlike any seed that chose or valued the card, so that an explanation meets fresh layouts."""


class Expectation(NamedTuple):
    """A side's tricks for the whole hand after a card, as Hard judges from one seat's view."""

    tricks: float
    error: float
    gap_error: float
    """The standard error of the gap to the best card."""


class Gap(NamedTuple):
    """How much better one card does than another, with its standard error."""

    mean: float
    error: float

    @staticmethod
    def of(gains: Sequence[float]) -> "Gap":
        mean = fmean(gains)
        return Gap(mean, sqrt(sum((gain - mean) ** 2 for gain in gains)) / len(gains))


@dataclass(frozen=True)
class Trial:
    """Some cards, each played in the same layouts. Every list runs in the order of `layouts`."""

    layouts: Sequence[Layout]
    tricks: Mapping[Card, Sequence[float]]
    """The side's tricks for the whole hand."""
    variance: Mapping[Card, Sequence[float]]
    worth: Mapping[Card, Sequence[float]]
    """What those are worth at the score, where a trick is about 1. With no score, the tricks again."""

    def gains(self, card: Card, rival: Card) -> list[float]:
        return [a - b for a, b in zip(self.tricks[card], self.tricks[rival], strict=True)]

    def gap(self, card: Card, rival: Card) -> Gap:
        return Gap.of(self.gains(card, rival))

    def gap_at_the_score(self, card: Card, rival: Card) -> Gap:
        return Gap.of([a - b for a, b in zip(self.worth[card], self.worth[rival], strict=True)])

    def reaches(self, card: Card, goal: int) -> float:
        """The chance that the side ends with `goal` tricks or more."""
        outcomes = zip(self.tricks[card], self.variance[card], strict=True)
        return fmean(1 - NormalDist(mean, sqrt(spread) + 0.01).cdf(goal - 0.5) for mean, spread in outcomes)


def expectations(view: View) -> dict[Card, Expectation]:
    from whist.players.hard import Hard

    return {
        card: Expectation(round(each.tricks, 3), round(each.error, 3), round(each.gap_error, 3))
        for card, each in Hard().evaluate(view, seed=len(view.plays)).items()
    }


def departure(view: View, card: Card) -> "Departure | None":
    """The convention that Hard broke in playing `card`, if any, and what it expected to gain."""
    from whist.players.hard import Hard

    return Hard().departure(view, card)


def sample(view: View, samples: int, seed: int = _SEED) -> list[Layout]:
    """Equally likely layouts, given how everyone has played."""
    return _layouts(view, *_imagine(view, samples, seed))


def try_out(view: View, cards: Iterable[Card], samples: int = SAMPLES, seed: int = _SEED) -> Trial:
    import numpy as np

    from whist.players.hard import stakes
    from whist.players.hard.rollout import try_cards
    from whist.players.hard.weights import load

    cards = list(dict.fromkeys(cards))
    history, worlds = _imagine(view, samples, seed)
    numbers = [history.numbers[card] for card in cards]
    outcomes = try_cards(load(), history, worlds, numbers, np.random.default_rng(seed + 1))
    values = (outcomes.mean, outcomes.variance, stakes.at_the_score(view, worlds.dealt, outcomes))
    return Trial(
        _layouts(view, history, worlds), *(dict(zip(cards, each.tolist(), strict=True)) for each in values)
    )


def _imagine(view: View, samples: int, seed: int) -> tuple["History", "Worlds"]:
    import numpy as np

    from whist.players.hard.history import History
    from whist.players.hard.inference import imagine
    from whist.players.hard.weights import load

    history = History(view)
    return history, imagine(load(), history, samples, np.random.default_rng(seed))


def _layouts(view: View, history: "History", worlds: "Worlds") -> list[Layout]:
    bits = [(card, 1 << history.numbers[card]) for card in view.unseen]
    left, partner, right = (view.seat.after(step) for step in (1, 2, 3))
    return [
        {card: left if lefts & bit else partner if partners & bit else right for card, bit in bits}
        for _, lefts, partners, _ in worlds.dealt.tolist()
    ]
