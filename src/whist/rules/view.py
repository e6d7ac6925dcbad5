"""All that one seat may know, and no more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from whist.rules.cards import PACK, Card, Suit, in_order
from whist.rules.claim import wins_the_rest
from whist.rules.errors import ImpossibleView
from whist.rules.layouts import Layouts
from whist.rules.points import Stakes
from whist.rules.record import PlayRecord, SeatKnowledge
from whist.rules.seats import Seat


@dataclass(frozen=True, init=False, repr=False)
class View(SeatKnowledge):
    """A seat's own cards and the open facts. It holds no reference to the deal.

    `Hand.view` and `Game.view` are the usual sources. The constructor is for views that
    come from outside, and raises ImpossibleView unless some deal could have led to this one.
    """

    seat: Seat
    hand: tuple[Card, ...]
    """The cards that the seat still holds."""
    stakes: Stakes | None
    """The score and rules of the game, or None when the aim is simply the most tricks."""

    def __init__(
        self,
        seat: Seat,
        dealer: Seat,
        trump: Suit | None,
        hand: Iterable[Card],
        plays: Iterable[Card] = (),
        turned: Card | None = None,
        stakes: Stakes | None = None,
    ) -> None:
        hand, plays = in_order(hand), tuple(plays)
        for card, times in Counter(hand + plays).items():
            if times > 1:
                raise ImpossibleView(f"the {card.name} appears more than once")
        record = PlayRecord.of(Seat(dealer), None if trump is None else Suit(trump), turned, plays)
        vars(self).update(_record=record, seat=Seat(seat), hand=hand, stakes=stakes)
        self._check_own_cards()
        self._check_turned_card()
        self._check_following()
        if not Layouts(self).exist():
            raise ImpossibleView("the unseen cards cannot be shared out to fit the suits shown void")

    @classmethod
    def _of(cls, record: PlayRecord, seat: Seat, hand: tuple[Card, ...], stakes: Stakes | None) -> View:
        """A view of a real hand, which needs no checking."""
        view = object.__new__(cls)
        vars(view).update(_record=record, seat=seat, hand=hand, stakes=stakes)
        return view

    @cached_property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the seat may play now: none unless it is its turn."""
        return self.trick.playable(self.hand) if self.turn is self.seat else ()

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards still in the other three hands, in the order of the pack."""
        gone = {*self.hand, *self.plays}
        return tuple([card for card in PACK if card not in gone])

    @property
    def can_claim(self) -> bool:
        """Whether the seat is on lead and sure, from this view alone, to win every remaining trick."""
        return self.turn is self.seat and not self.trick.cards and wins_the_rest(self)

    def __repr__(self) -> str:
        hand, plays = (" ".join(map(str, cards)) for cards in (self.hand, self.plays))
        return (
            f"<View of {self.seat}: dealer {self.dealer}, trump {self.trump}, holds {hand}; played {plays}>"
        )

    def _check_own_cards(self) -> None:
        due = 13 - len(self.played_by(self.seat))
        if len(self.hand) != due:
            raise ImpossibleView(f"{self.seat.name.title()} should hold {due} cards, not {len(self.hand)}")

    def _check_turned_card(self) -> None:
        if self.turned is None:
            return
        if self.turned.suit is not self.trump:
            raise ImpossibleView(f"the turned card, the {self.turned.name}, is not a trump")
        dealers = self.played_by(self.dealer)
        if self.seat is self.dealer:
            dealers += self.hand
        elif self.turned.suit not in self.voids(self.dealer):
            dealers += self.unseen
        if self.turned not in dealers:
            raise ImpossibleView(f"the turned card, the {self.turned.name}, is not the dealer's")

    def _check_following(self) -> None:
        """No seat has or plays a suit after failing to follow it."""
        lacking: set[tuple[Seat, Suit | None]] = set()

        def check(seat: Seat, card: Card) -> None:
            if (seat, card.suit) in lacking:
                raise ImpossibleView(f"{seat.name.title()} did not follow suit while holding the {card.name}")

        for trick in (*self.tricks, self.trick):
            for seat, card in trick.plays:
                check(seat, card)
                if card.suit is not trick.led:
                    lacking.add((seat, trick.led))
        for card in self.hand:
            check(self.seat, card)
