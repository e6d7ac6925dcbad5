"""The result of Hard's search: what each card is worth, and how sure that is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from whist.players.conventions import conventional_cards
from whist.players.hard import stakes
from whist.players.hard.history import NUMBERS
from whist.players.hard.inference import Worlds
from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import Outcomes
from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.rules.view import View


class Mean(NamedTuple):
    """An average over sampled layouts, in tricks, with its standard error."""

    mean: float
    error: float


@dataclass(frozen=True, eq=False)
class Valuation:
    """Cards tried in the same sampled layouts.

    The search stops trying a card once it is clearly behind, so each card has results for the first so many
    layouts. Two cards are compared on the layouts that they share.
    Every method takes any legal card, provided that the budget had every card tried.
    """

    view: View
    choice: Card
    """The card that Hard plays, having weighed the tricks, the conventions and the score."""
    usual_equal: Mapping[Card, Card]
    """For each legal card, the one that is conventionally played from it and its equals."""
    worlds: Worlds
    outcomes: Mapping[Card, Outcomes]
    """For each usual card that was tried, its results by layout."""

    def equals(self, card: Card) -> list[Card]:
        """The legal cards that are interchangeable with `card`, itself included, from high to low."""
        return [each for each in self.view.legal_cards if self.usual_equal[each] == self.usual_equal[card]]

    @cached_property
    def allowed(self) -> list[Card]:
        """The cards that keep the conventions. `choice` is not among them if it gains clearly."""
        return conventional_cards(self.view)

    def tricks(self, card: Card) -> Mean:
        """The side's expected tricks for the whole hand, including those already won."""
        chosen = self._mean(self._results(self.choice).mean)
        return Mean(
            chosen.mean - self.gap(self.choice, card).mean, self._mean(self._results(card).mean).error
        )

    def gap(self, card: Card, other: Card) -> Mean:
        """How many more tricks `card` takes than `other`. Its error is far smaller than either card's own."""
        first, second = self._paired(card, other).mean
        return self._mean(first - second)

    def gap_at_the_score(self, card: Card, other: Card) -> Mean:
        """As `gap`, but in the chance of winning the game, scaled so that a trick is worth about 1."""
        outcomes = self._paired(card, other)
        dealt = self.worlds.dealt[: outcomes.mean.shape[1]]
        first, second = stakes.at_the_score(self.view, dealt, outcomes)
        return self._mean(first - second)

    def gains(self, card: Card, other: Card) -> list[float]:
        """How many more tricks `card` takes than `other` in each of the first so many `layouts`."""
        first, second = self._paired(card, other).mean
        return list(map(float, first - second))

    def chance_gap(self, card: Card, other: Card, goal: int) -> float:
        """How much likelier `card` is than `other` to end the hand with `goal` tricks or more."""
        outcomes = self._paired(card, other)
        first, second = (
            fmean(
                1 - NormalDist(mean, sqrt(variance) + 0.01).cdf(goal - 0.5)
                for mean, variance in zip(means, variances, strict=True)
            )
            for means, variances in zip(outcomes.mean.tolist(), outcomes.variance.tolist(), strict=True)
        )
        return first - second

    @cached_property
    def layouts(self) -> list[dict[Card, Seat]]:
        """Who holds each unseen card, in each layout. All are equally likely, given the play so far."""
        return holders(self.view, self.worlds)

    def _results(self, card: Card) -> Outcomes:
        return self.outcomes[self.usual_equal[card]]

    def _paired(self, card: Card, other: Card) -> Outcomes:
        """Both cards' results, in the layouts that both were tried in."""
        first, second = self._results(card), self._results(other)
        shared = min(len(first.mean), len(second.mean))
        return Outcomes._make(np.stack([a[:shared], b[:shared]]) for a, b in zip(first, second, strict=True))

    def _mean(self, values: Reals) -> Mean:
        return Mean(float(values.mean()), standard_error(values, self.worlds.layouts[: len(values)]))


def holders(view: View, worlds: Worlds) -> list[dict[Card, Seat]]:
    """For each of `worlds`, the seat that holds each card that `view` has not seen."""
    bits = [(card, 1 << NUMBERS[view.trump][card]) for card in view.unseen]
    left, partner, right = (view.seat.after(step) for step in (1, 2, 3))
    return [
        {card: left if lefts & bit else partner if partners & bit else right for card, bit in bits}
        for _, lefts, partners, _ in worlds.dealt.tolist()
    ]


def standard_error(values: Reals, layouts: Ints) -> float:
    """The standard error of the mean. Samples that repeat a layout are not independent, and count as one."""
    misses = np.bincount(layouts, values - values.mean())
    independent = len(values) ** 2 / np.square(np.bincount(layouts)).sum()
    return float(np.sqrt(np.square(misses).sum() * independent / max(independent - 1, 0.1)) / len(values))
