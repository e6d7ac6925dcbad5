"""Cards tried in imagined worlds, and how sure the results are."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from whist.players.hard import stakes
from whist.players.hard.history import History
from whist.players.hard.inference import Beliefs, Worlds
from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import FAR, Horizon, Outcomes, try_cards
from whist.players.hard.weights import Networks
from whist.rules.cards import Card
from whist.rules.view import View


class Look(NamedTuple):
    """Some cards, tried in the same worlds."""

    cards: list[Card]
    worlds: Worlds
    outcomes: Outcomes

    def gains_at_the_score(self, view: View, over: Card) -> dict[Card, tuple[float, float]]:
        """What each card gains at the score, where a trick is about 1, and the error of that."""
        worth = dict(zip(self.cards, stakes.at_the_score(view, self.worlds, self.outcomes), strict=True))
        gains = {card: values - worth[over] for card, values in worth.items()}
        layouts = self.worlds.layouts
        return {card: (gain.mean(), _standard_error(gain, layouts)) for card, gain in gains.items()}


class Search:
    """One decision's trials, in worlds drawn from `proposals` layouts. Values are the side's tricks."""

    def __init__(self, networks: Networks, history: History, proposals: int, seed: int) -> None:
        self._networks, self._history = networks, history
        self._rng = np.random.default_rng(seed % 2**64)
        self._beliefs = Beliefs(networks, history, proposals, self._rng)
        self._values: dict[Card, Reals] = {}
        self._layouts = np.empty(0, np.int64)

    def look(self, cards: list[Card], samples: int, horizon: Horizon = FAR) -> Look:
        """Try `cards` in so many more worlds. Cards that are left out of a look are forgotten."""
        worlds = self._beliefs.worlds(samples, self._rng)
        numbers = [self._history.numbers[card] for card in cards]
        outcomes = try_cards(self._networks, self._history, worlds, numbers, self._rng, horizon)
        self._values = {
            card: np.append(self._values.get(card, []), more)
            for card, more in zip(cards, outcomes.mean, strict=True)
        }
        self._layouts = np.append(self._layouts, worlds.layouts)
        return Look(cards, worlds, outcomes)

    @property
    def samples(self) -> int:
        return len(self._layouts)

    def value(self, card: Card) -> float:
        return float(self._values[card].mean())

    def error(self, card: Card) -> float:
        return _standard_error(self._values[card], self._layouts)

    def gap_error(self, card: Card, other: Card) -> float:
        """Smaller than either card's own error, as both meet the same worlds."""
        return _standard_error(self._values[card] - self._values[other], self._layouts)


def _standard_error(values: Reals, layouts: Ints) -> float:
    """Of the mean, counting the worlds that share a layout as one."""
    misses = np.bincount(layouts, values - values.mean())
    independent = len(values) ** 2 / np.square(np.bincount(layouts)).sum()
    return float(np.sqrt(np.square(misses).sum() * independent / max(independent - 1, 0.1)) / len(values))
