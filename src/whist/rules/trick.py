"""One trick, finished or not."""

from __future__ import annotations

from dataclasses import dataclass

from whist.rules.cards import Card, Suit
from whist.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """Up to four cards, in the order played from `leader`."""

    leader: Seat
    trump: Suit | None
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        """The suit to follow, or None before the lead."""
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card with the seat that played it."""
        return tuple((self.leader.after(place), card) for place, card in enumerate(self.cards))

    @property
    def best(self) -> Card | None:
        """The card that is winning so far, or None before the lead."""
        return self.cards[self._winning_place()] if self.cards else None

    @property
    def winner(self) -> Seat:
        """The seat that is winning so far: the leader, until a card beats the lead."""
        return self.leader.after(self._winning_place())

    def playable(self, held: tuple[Card, ...]) -> tuple[Card, ...]:
        """The cards of `held` that may come next: the suit led if there is any, and otherwise all."""
        led = self.led
        return tuple([card for card in held if card.suit is led]) or held

    def _winning_place(self) -> int:
        best = 0
        for place in range(1, len(self.cards)):
            if self.cards[place].beats(self.cards[best], self.trump):
                best = place
        return best
