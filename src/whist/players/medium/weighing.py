"""Weighing maxims: each that bears on a card adds its points, and the card with most is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from whist.players.medium.option import Option
from whist.players.medium.outlook import Outlook
from whist.players.medium.reading import Reading
from whist.rules.cards import Card

CONVENTIONAL_TRICKS = 3
"""For so many tricks only conventional cards are weighed, as partner reads most into the first ones."""

_Option = TypeVar("_Option", bound=Option)


@dataclass(frozen=True, eq=False, slots=True)
class Maxim(Generic[_Option]):
    points: int
    """For the card, or against it."""
    saying: str
    degree: Callable[[_Option], float]
    """How far it applies, from 0 to 1: a truth value, or a chance."""


@dataclass(frozen=True)
class Maxims(Generic[_Option]):
    """The maxims about one kind of card."""

    concern: Callable[[_Option], bool] = lambda _: True
    each: list[Maxim[_Option]] = field(default_factory=list)

    def add(self, points: int, saying: str) -> Callable[[Callable[[_Option], float]], None]:
        """Make a function into a maxim."""
        return lambda degree: self.each.append(Maxim(points, saying, degree))


@dataclass(frozen=True)
class Weighing(Generic[_Option]):
    """One kind of choice: the cards worth a thought, the facts about each, and the maxims."""

    cards: Callable[[Reading], list[Card]]
    option: Callable[[Outlook, Card], _Option]
    groups: Sequence[Maxims[_Option]]

    def best(self, reading: Reading, among: list[Card] | None = None) -> Card:
        cards = among or self.cards(reading)
        if len(cards) == 1:
            return cards[0]
        hand = Outlook(reading)
        return max(cards, key=lambda card: (self._points(self.option(hand, card)), -card.rank))

    def chief(self, reading: Reading, card: Card) -> Maxim[_Option] | None:
        """What most sets `card` above the others, of the maxims that fit it well and no other card better."""
        hand = Outlook(reading)
        own = self._degrees(self.option(hand, card))
        rivals = [self._degrees(self.option(hand, other)) for other in self.cards(reading) if other != card]
        margins = {}
        for maxim, degree in own.items():
            others = [rival.get(maxim, 0) for rival in rivals] or [0]
            if maxim.points > 0 and degree > 0.5 and degree >= max(others) and degree > min(others):
                margins[maxim] = maxim.points * (degree - min(others))
        return max(margins, key=margins.__getitem__, default=None)

    def _degrees(self, option: _Option) -> dict[Maxim[_Option], float]:
        groups = [group.each for group in self.groups if group.concern(option)]
        return {maxim: maxim.degree(option) for maxims in groups for maxim in maxims}

    def _points(self, option: _Option) -> float:
        total = 0.0
        for group in self.groups:
            for maxim in group.each if group.concern(option) else ():
                if degree := maxim.degree(option):
                    total += maxim.points * degree
        return total


def preferring(cards: list[Card], is_fit: Callable[[Card], bool]) -> list[Card]:
    """Those of `cards` that are fit, or all of them if none is."""
    return [card for card in cards if is_fit(card)] or cards
