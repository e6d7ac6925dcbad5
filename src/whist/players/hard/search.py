"""Cards tried in imagined worlds, and how sure the results are."""

from __future__ import annotations

import numpy as np

from whist.players.hard import stakes
from whist.players.hard.history import History
from whist.players.hard.inference import Worlds, imagine
from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import FAR, Horizon, Outcomes, try_cards
from whist.players.hard.weights import Networks
from whist.rules.cards import Card
from whist.rules.view import View


class Search:
    """One decision's trials. A card's value is its side's tricks."""

    def __init__(self, networks: Networks, view: View, history: History, seed: int) -> None:
        self._networks, self._view, self._history = networks, view, history
        self._rng = np.random.default_rng(seed % 2**64)
        self._values: dict[Card, Reals] = {}
        self._latest: tuple[Worlds, Outcomes]
        self._layouts = np.empty(0, np.int64)

    def look(self, cards: list[Card], samples: int, horizon: Horizon = FAR) -> None:
        """Try `cards` in so many more worlds. Cards that are left out of a look are forgotten."""
        history = self._history
        worlds = imagine(self._networks, history, samples, self._rng)
        numbers = [history.numbers[card] for card in cards]
        outcomes = try_cards(self._networks, history, worlds, numbers, self._rng, horizon)
        self._latest = worlds, outcomes
        self._values = {
            card: np.append(self._values.get(card, []), more)
            for card, more in zip(cards, outcomes.mean, strict=True)
        }
        self._layouts = np.append(self._layouts, worlds.layouts + self._layouts.max(initial=-1) + 1)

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

    def gains_at_the_score(self, over: Card) -> dict[Card, tuple[float, float]]:
        """By the latest look, what each card gains at the score, where a trick is about 1, and its error."""
        worlds, outcomes = self._latest
        worth = dict(zip(self._values, stakes.at_the_score(self._view, worlds, outcomes), strict=True))
        gains = {card: values - worth[over] for card, values in worth.items()}
        return {card: (gain.mean(), _standard_error(gain, worlds.layouts)) for card, gain in gains.items()}


def _standard_error(values: Reals, layouts: Ints) -> float:
    """Of the mean, counting the worlds that share a layout as one."""
    misses = np.bincount(layouts, values - values.mean())
    independent = len(values) ** 2 / np.square(np.bincount(layouts)).sum()
    return float(np.sqrt(np.square(misses).sum() * independent / max(independent - 1, 0.1)) / len(values))
