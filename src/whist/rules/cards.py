"""Suits, ranks, cards and their notation."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from whist.rules.errors import NotationError

_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def plain_notation(text: str) -> str:
    """`text` with lower case, `10` and suit symbols respelled the way output spells them."""
    return text.strip().upper().translate(_SUIT_SYMBOLS).replace("10", "T")


class Suit(StrEnum):
    """A suit. Iteration follows the order of a written hand."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Rank(IntEnum):
    """A rank, ace high."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]


class Card(NamedTuple):
    """A card, written suit then rank.

    >>> card = Card.parse("♥10")
    >>> str(card), card.name
    ('HT', 'ten of hearts')
    """

    suit: Suit
    rank: Rank

    @staticmethod
    def parse(text: str) -> Card:
        """Read `SA`, `h10` or `♣2`. Raises NotationError."""
        card = _BY_NOTATION.get(text) or _BY_NOTATION.get(plain_notation(text))
        if card is None:
            raise NotationError(f"{text[:20]!r} is not a card: write the suit, then the rank, as in SA or H7")
        return card

    @property
    def name(self) -> str:
        return f"{self.rank.name} of {self.suit.name}".lower()

    def beats(self, best: Card, trump: Suit | None) -> bool:
        """Whether this card takes a trick that `best` is winning so far."""
        return self.rank > best.rank if self.suit == best.suit else self.suit == trump

    def __str__(self) -> str:
        return _NOTATION[self]

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"


SUITS = tuple(Suit)

PACK = tuple(Card(suit, rank) for suit in Suit for rank in reversed(Rank))
"""The 52 cards in written order: spades, hearts, diamonds, clubs, each from the ace down."""

_NOTATION = {card: card.suit + card.rank.letter for card in PACK}
_BY_NOTATION = {text: card for card, text in _NOTATION.items()}
_PLACE = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` in the order of the pack."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))
