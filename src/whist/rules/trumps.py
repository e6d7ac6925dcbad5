"""How each hand of a game gets its trump suit."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum

from whist.rules.cards import Card, Suit
from whist.rules.deal import Deal
from whist.rules.hand import Hand
from whist.rules.seats import Seat


class Trumps(StrEnum):
    """The trump rule of a game."""

    LAST_CARD = "last_card"
    """The dealer's last card is turned, and its suit is trumps."""
    ALTERNATE = "alternate"
    """Hearts, diamonds, spades and clubs in turn."""
    ALTERNATE_NO_TRUMPS = "alternate_no_trumps"
    """The same, with every fifth hand at no-trumps."""
    OFF = "off"

    def deal(self, pack: Sequence[Card], dealer: Seat, number: int = 1) -> Hand:
        """Hand `number` of a game, counting from 1, dealt from `pack`."""
        deal = Deal.from_pack(pack, dealer)
        if self is Trumps.LAST_CARD:
            return Hand(deal, dealer, trump=pack[-1].suit, turned=pack[-1])
        return Hand(deal, dealer, trump=self.suit_of(number))

    def suit_of(self, number: int) -> Suit | None:
        """The trumps of hand `number`. None at no-trumps, and where the last card will decide."""
        cycle = _CYCLES.get(self, (None,))
        return cycle[(number - 1) % len(cycle)]


_IN_TURN = (Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES, Suit.CLUBS)
_CYCLES: dict[Trumps, tuple[Suit | None, ...]] = {
    Trumps.ALTERNATE: _IN_TURN,
    Trumps.ALTERNATE_NO_TRUMPS: (*_IN_TURN, None),
    Trumps.OFF: (None,),
}
