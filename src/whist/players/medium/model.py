"""A linear model: a card's score is the sum of its features times their weights, and the highest is played.

The weights are in `weights.json`, which `benchmarks/medium_weights.py` fits.
"""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from whist.players.medium.options import Option
from whist.players.medium.situation import Situation
from whist.rules.cards import Card

WEIGHTS = Path(__file__).with_name("weights.json")

_Option = TypeVar("_Option", bound=Option)


class Feature(NamedTuple, Generic[_Option]):
    name: str
    advice: str
    sign: int
    """1 for a merit and -1 for a fault. The fit gives the weight this sign."""
    measure: Callable[[_Option], float]
    """How far the feature applies to a card, from 0 to 1: a truth value or a chance."""


class LinearModel(Generic[_Option]):
    """The features for one kind of choice. `merit` and `fault` are decorators that add one."""

    def __init__(self, name: str, option: Callable[[Situation, Card], _Option]) -> None:
        self.name, self._option = name, option
        self.features: list[Feature[_Option]] = []

    def merit(self, advice: str) -> Callable[[Callable[[_Option], float]], None]:
        return lambda measure: self.features.append(Feature(measure.__name__, advice, 1, measure))

    def fault(self, advice: str) -> Callable[[Callable[[_Option], float]], None]:
        return lambda measure: self.features.append(Feature(measure.__name__, advice, -1, measure))

    @cached_property
    def weights(self) -> list[float]:
        by_name = json.loads(WEIGHTS.read_text("utf-8"))[self.name]
        return [by_name[feature.name] for feature in self.features]

    def measures(self, situation: Situation, card: Card) -> list[float]:
        option = self._option(situation, card)
        return [feature.measure(option) for feature in self.features]

    def best(self, situation: Situation, cards: list[Card]) -> Card:
        if len(cards) == 1:
            return cards[0]
        return max(cards, key=lambda card: (self._score(situation, card), -card.rank))

    def main_reason(self, situation: Situation, card: Card, cards: list[Card]) -> Feature[_Option] | None:
        """The feature that does most to put `card` above the runner-up among `cards`.

        It is a merit that `card` probably has, or a fault that only the runner-up probably has.
        """
        rivals = [each for each in cards if each != card]
        if not rivals:
            return None
        own, theirs = self.measures(situation, card), self.measures(situation, self.best(situation, rivals))
        margins = {
            feature: weight * (mine - other)
            for feature, weight, mine, other in zip(self.features, self.weights, own, theirs, strict=True)
            if (mine > max(other, 0.5) if feature.sign > 0 else other > 0.5 >= mine)
        }
        return max(margins, key=margins.__getitem__, default=None)

    def _score(self, situation: Situation, card: Card) -> float:
        measures = self.measures(situation, card)
        return sum(weight * measure for weight, measure in zip(self.weights, measures, strict=True))
