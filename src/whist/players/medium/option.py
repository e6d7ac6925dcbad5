"""A card that Medium might lead or throw, and the maxims that speak for and against it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from whist.players.medium.reading import Reading
from whist.rules.cards import Card


class Option:
    """The card, and what is known of its suit."""

    def __init__(self, reading: Reading, card: Card) -> None:
        self.reading, self.card, self.suit = reading, card, card.suit
        self.cards, self.opener = reading.mine[card.suit], reading.opener.get(card.suit)
        self.length, self.out = len(self.cards), len(reading.out[card.suit])
        self.trumps, self.trumps_out = len(reading.trumps), len(reading.out[reading.trump])
        self.tricks_left = len(reading.view.hand)
        self.above = reading.higher_out(self.cards[0])
        """How many unseen cards beat my best in the suit."""
        self.masters = 0 if self.above else len(reading.masters(card.suit))
        self.is_master = reading.is_master(card)
        self.is_long = 2 * self.length > self.out
        """Whether I may well outlast the others in the suit."""
        self.is_longest = all(self.length >= reading.length(suit) for suit in reading.plain_suits)


_Option = TypeVar("_Option", bound=Option)


class Maxim(NamedTuple, Generic[_Option]):
    points: int
    """For the card, or against it."""
    saying: str
    applies: Callable[[_Option], object]


class Maxims(list[Maxim[_Option]]):
    def add(self, points: int, saying: str) -> Callable[[Callable[[_Option], object]], None]:
        """Make a function into a maxim that applies where its result is true."""
        return lambda applies: self.append(Maxim(points, saying, applies))

    def points(self, option: _Option) -> int:
        return sum([points for points, _, applies in self if applies(option)])
