"""One hand of whist, from the deal to the thirteenth trick."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from whist.rules.cards import Card, Suit
from whist.rules.claim import claiming_lead
from whist.rules.deal import Deal
from whist.rules.errors import IllegalPlay, WhistError
from whist.rules.points import Stakes
from whist.rules.record import OpenFacts, PlayRecord
from whist.rules.seats import SEATS, Seat
from whist.rules.view import View


@dataclass(frozen=True, init=False, repr=False)
class Hand(OpenFacts):
    """A deal and the cards played from it. Every move returns a new Hand.

    It knows all four hands, so give a player `hand.view(seat)` and never the hand itself.
    """

    deal: Deal

    def __init__(self, deal: Deal, dealer: Seat, trump: Suit | None, turned: Card | None = None) -> None:
        """`trump=None` is no-trumps. A `turned` card must be one of the dealer's trumps."""
        dealer, trump = Seat(dealer), None if trump is None else Suit(trump)
        if turned is not None and (turned.suit is not trump or turned not in deal[dealer]):
            raise WhistError(f"the turned card, the {turned.name}, is not one of the dealer's trumps")
        vars(self).update(deal=deal, _record=PlayRecord.of(dealer, trump, turned))

    def held(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that `seat` still holds, in the order of the pack."""
        return self._held[seat]

    @cached_property
    def _held(self) -> dict[Seat, tuple[Card, ...]]:
        gone = set(self.plays)
        return {seat: tuple([card for card in self.deal[seat] if card not in gone]) for seat in SEATS}

    @cached_property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the seat on turn may play."""
        seat = self.turn
        return () if seat is None else self.trick.playable(self.held(seat))

    def play(self, card: Card) -> Hand:
        """The hand after the seat on turn plays `card`. Raises IllegalPlay, saying why."""
        seat = self.turn
        if seat is None or card not in self.legal_cards:
            raise IllegalPlay(self._objection(card))
        held, hand = self._held[seat], self._with(self._record.add(card))
        place = held.index(card)
        # The new hand inherits the cards still held, which is much quicker than working them out again.
        vars(hand)["_held"] = self._held | {seat: held[:place] + held[place + 1 :]}
        return hand

    @property
    def can_claim(self) -> bool:
        """Whether the seat on turn may claim. This depends on its view alone."""
        return self.turn is not None and self.view(self.turn).can_claim

    def claim(self) -> Hand:
        """The finished hand after a claim, the other seats playing low. Raises IllegalPlay."""
        if not self.can_claim:
            raise IllegalPlay("a claim needs the lead and a sure way to win every remaining trick")
        hand = self
        while not hand.is_over:
            cards = hand.legal_cards
            lowest = min(cards, key=lambda card: card.rank)
            hand = hand.play(lowest if hand.trick.cards else claiming_lead(cards, self.trump))
        return hand

    def rewind(self, plays: int = 0) -> Hand:
        """This hand as it stood after its first `plays` cards."""
        return self._with(PlayRecord.of(self.dealer, self.trump, self.turned, self.plays[:plays]))

    def view(self, seat: Seat, stakes: Stakes | None = None) -> View:
        """All that `seat` may know."""
        return View._of(self._record, Seat(seat), self.held(seat), stakes)

    def __repr__(self) -> str:
        plays = " ".join(map(str, self.plays))
        return f"<Hand {self.deal}: dealer {self.dealer}, trump {self.trump}; played {plays}>"

    def _with(self, record: PlayRecord) -> Hand:
        hand = object.__new__(Hand)
        vars(hand).update(deal=self.deal, _record=record)
        return hand

    def _objection(self, card: Card) -> str:
        if not isinstance(card, Card):
            return f"{card!r} is not a Card: use Card.parse"
        if self.turn is None:
            return "the hand is over"
        player = self.turn.name.title()
        if card not in self.held(self.turn):
            return f"{player} does not hold the {card.name}"
        return f"{player} must follow suit with {self.trick.cards[0].suit.name.lower()}"
