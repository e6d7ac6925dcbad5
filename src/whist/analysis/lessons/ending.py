"""The last few tricks of a hand, small enough to search to the end with all cards known."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from whist.rules.cards import Card, Rank, Suit
from whist.rules.errors import IllegalPlay
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.trick import Trick

MOST_CARDS = 5


@dataclass(frozen=True)
class Ending:
    hands: tuple[tuple[Card, ...], ...]
    """What each seat still holds, from North."""
    trick: Trick
    tricks: tuple[Trick, ...] = ()

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def turn(self) -> Seat | None:
        return self.trick.leader.after(len(self.trick.cards)) if any(self.hands) else None

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return self.trick.playable(self.held(self.turn)) if self.turn else ()

    def held(self, seat: Seat) -> tuple[Card, ...]:
        return self.hands[SEATS.index(seat)]

    def tricks_won(self, by: Side | Seat) -> int:
        return sum(by in (trick.winner, trick.winner.side) for trick in self.tricks)

    def play(self, card: Card) -> Ending:
        if card not in self.legal_cards:
            raise IllegalPlay(f"the {card.name} cannot be played now")
        hands = tuple(tuple(each for each in hand if each != card) for hand in self.hands)
        trick = replace(self.trick, cards=(*self.trick.cards, card))
        if len(trick.cards) < len(SEATS):
            return Ending(hands, trick, self.tricks)
        return Ending(hands, Trick(trick.winner, trick.trump), (*self.tricks, trick))

    @property
    def value(self) -> int:
        """The tricks that North and South end with, if everyone plays perfectly."""
        return self.tricks_won(Side.NS) + _still_to_win(replace(self, tricks=()))

    @property
    def best_cards(self) -> list[Card]:
        return [card for card in self.legal_cards if self.play(card).value == self.value]

    @property
    def natural_card(self) -> Card:
        """Of the best cards, the one that a person would play: a cheap winner, or else the least."""
        best = sorted(self.best_cards, key=lambda card: (card.suit is self.trump, card.rank))
        if not (top := self.trick.best):
            return max(best, key=lambda card: card.rank)
        is_theirs = self.turn and self.trick.winner.side is not self.turn.side
        winners = [card for card in best if is_theirs and card.beats(top, self.trump)]
        second_hand_low = len(self.trick.cards) == 1 and top.rank < Rank.JACK and best[0].suit is top.suit
        return winners[0] if winners and not second_hand_low else best[0]


@lru_cache(maxsize=50_000)
def _still_to_win(ending: Ending) -> int:
    if ending.turn is None:
        return 0
    choose = max if ending.turn.side is Side.NS else min
    # Of cards that touch, one stands for all.
    legal = set[tuple[Suit, int]](ending.legal_cards)
    cards = (card for card in ending.legal_cards if (card.suit, card.rank + 1) not in legal)
    return choose(ending.play(card).value for card in cards)
