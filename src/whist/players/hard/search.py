"""Cards tried in imagined worlds, and how sure the results are."""

from __future__ import annotations

import numpy as np

from whist.players.hard import stakes
from whist.players.hard.history import History
from whist.players.hard.inference import imagine
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import FAR, Horizon, try_cards
from whist.players.hard.weights import Networks
from whist.rules.cards import Card
from whist.rules.view import View


class Search:
    """One decision's trials. A card's value is its side's tricks, or with `to_score` their worth there."""

    def __init__(self, networks: Networks, view: View, history: History, seed: int, to_score: bool) -> None:
        self._networks, self._view, self._history = networks, view, history
        self._to_score = to_score
        self._rng = np.random.default_rng(seed % 2**64)
        self._values: dict[Card, Reals] = {}
        self._layouts = np.empty(0, np.intp)

    def look(self, cards: list[Card], samples: int, horizon: Horizon = FAR) -> None:
        """Try `cards` in so many more worlds. Cards that are left out of a look are forgotten."""
        history, view = self._history, self._view
        worlds = imagine(self._networks, history, samples, self._rng)
        numbers = [history.numbers[card] for card in cards]
        outcomes = try_cards(self._networks, history, worlds, numbers, self._rng, horizon)
        values = stakes.at_the_score(view, worlds, outcomes) if self._to_score else outcomes.mean
        self._values = {
            card: np.append(self._values.get(card, []), more)
            for card, more in zip(cards, values, strict=True)
        }
        self._layouts = np.append(self._layouts, worlds.layouts + self._layouts.max(initial=-1) + 1)

    @property
    def samples(self) -> int:
        return len(self._layouts)

    def value(self, card: Card) -> float:
        return float(self._values[card].mean())

    def error(self, card: Card) -> float:
        return self._standard_error(self._values[card])

    def gap_error(self, card: Card, other: Card) -> float:
        """Smaller than either card's own error, as both meet the same worlds."""
        return self._standard_error(self._values[card] - self._values[other])

    def _standard_error(self, values: Reals) -> float:
        """Of the mean, counting the worlds that share a layout as one."""
        misses = np.bincount(self._layouts, values - values.mean())
        independent = len(values) ** 2 / np.square(np.bincount(self._layouts)).sum()
        return float(np.sqrt(np.square(misses).sum() * independent / max(independent - 1, 0.1)) / len(values))
