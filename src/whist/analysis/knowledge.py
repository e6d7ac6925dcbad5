"""What a seat knows of the hidden hands: for certain, from the play, and as chances over sampled layouts."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from whist.players.counting import Count
from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.layouts import Layouts
from whist.rules.seats import Seat
from whist.rules.trick import Trick
from whist.rules.view import View

Layout = Mapping[Card, Seat]
"""Who holds each unseen card."""


class Predicate(StrEnum):
    """What a hypothesis says of a seat and a card."""

    HOLDS = "holds"
    RUFFS = "ruffs"
    """The seat has a trump, and none of the card's suit."""
    RUFFS_NEXT = "ruffs_next"
    """The seat has a trump, and just one of the card's suit."""
    BEATS = "beats"
    """The seat can beat the card in this trick."""
    YIELDS = "yields"
    """The seat cannot beat the card. Unlike the others, this must be true of every seat named."""


class Hypothesis(NamedTuple):
    """Something that may be true of one of `seats`."""

    predicate: Predicate
    seats: tuple[Seat, ...]
    card: Card


class Knowledge(Count):
    """The count of the cards, with what hand sizes and the turned card add. `layouts` gives the chances."""

    def __init__(self, view: View, layouts: Sequence[Layout] = ()) -> None:
        super().__init__(view)
        self.layouts = layouts
        self.others = (self.left, self.partner, self.right)
        self.to_come = self.opponents[: (2, 1, 1, 0)[len(self.table)]]
        """The opponents who play after me in this trick."""
        self.turned = view.turned if view.turned in view.unseen else None
        """The turned card, while it is in a hidden hand."""
        possible = Layouts(view)
        self._most = {
            (seat, suit): len(possible.strongest(seat, suit)) for seat in self.others for suit in SUITS
        }

    @property
    def best(self) -> Card:
        """The card that is winning the trick. There must be one on the table."""
        assert self.view.trick.best
        return self.view.trick.best

    def most(self, seat: Seat, suit: Suit | None) -> int:
        """The most cards of `suit` that another seat can hold."""
        return self._most[seat, suit] if suit else 0

    def least(self, seat: Seat, suit: Suit | None) -> int:
        """The fewest cards of `suit` that another seat can hold."""
        left_over = len(self.out[suit]) - sum(self.most(each, suit) for each in self.others if each != seat)
        room = 13 - len(self.view.played_by(seat))
        unfilled = room - sum(self.most(seat, each) for each in SUITS if each is not suit)
        return max(left_over, unfilled, int(self._has_turned(seat, suit)))

    def lacks(self, seat: Seat, suit: Suit | None) -> bool:
        return not self.most(seat, suit)

    def may_hold(self, seat: Seat, card: Card) -> bool:
        if card == self.turned:
            return seat is self.view.dealer
        return self.most(seat, card.suit) > self._has_turned(seat, card.suit)

    def holder(self, card: Card) -> Seat | None:
        """Who has the unseen `card`, if only one seat can."""
        seats = [seat for seat in self.others if self.may_hold(seat, card)]
        return seats[0] if len(seats) == 1 else None

    def is_safe(self, card: Card) -> bool:
        """Whether no opponent still to play can beat `card`."""
        led = self.view.trick.led or card.suit
        for seat in self.to_come:
            has_higher = any(self.may_hold(seat, higher) for higher in self.above(card))
            may_ruff = (
                led is not self.trump and not self.least(seat, led) and not self.lacks(seat, self.trump)
            )
            if (has_higher or may_ruff) if card.suit is led else (has_higher and may_ruff):
                return False
        return True

    def failed_to_beat(self, seat: Seat, suit: Suit) -> Card | None:
        """The lowest card of `suit` that `seat` let an opponent keep, though following third or fourth."""
        lost = [
            best for card, best, led in self._tricks_given_up(seat) if card.suit is best.suit is led is suit
        ]
        return min(lost, default=None)

    def failed_to_ruff(self, seat: Seat) -> Card | None:
        """An opponent's plain winner on which `seat` discarded, though playing third or fourth."""
        for card, best, led in self._tricks_given_up(seat):
            if self.trump and card.suit not in (led, self.trump) and best.suit is not self.trump:
                return best
        return None

    def opened_with_honour(self, seat: Seat, suit: Suit) -> Card | None:
        """The jack or higher with which `seat` opened `suit`. It suggests an honour that touches it."""
        if self.opener.get(suit) is not seat:
            return None
        card = next(trick.cards[0] for trick in (*self.view.tricks, self.view.trick) if trick.led is suit)
        return card if card.rank >= Rank.JACK else None

    def average_length(self, seat: Seat, suit: Suit | None) -> float:
        return fmean(len(held[suit]) for held in self._holdings[seat])

    def chance(self, hypothesis: Hypothesis) -> float:
        return fmean(self.outcomes(hypothesis))

    def outcomes(self, hypothesis: Hypothesis) -> list[bool]:
        """Whether `hypothesis` is true, in each layout."""
        predicate, seats, card = hypothesis
        if predicate is Predicate.YIELDS:
            return [not beaten for beaten in self.outcomes(hypothesis._replace(predicate=Predicate.BEATS))]
        by_seat = [list(self._outcomes(predicate, seat, card)) for seat in seats]
        return list(map(any, zip(*by_seat, strict=True)))

    def _outcomes(self, predicate: Predicate, seat: Seat, card: Card) -> Iterator[bool]:
        led = self.view.trick.led or card.suit
        for held in self._holdings[seat]:
            if predicate is Predicate.HOLDS:
                yield card in held[card.suit]
            elif predicate is Predicate.BEATS:
                playable = held[led] or held[self.trump]
                yield bool(playable) and playable[0].beats(card, self.trump)
            else:
                yield len(held[card.suit]) == (predicate is Predicate.RUFFS_NEXT) and bool(held[self.trump])

    @cached_property
    def _holdings(self) -> dict[Seat, list[dict[Suit | None, list[Card]]]]:
        """For each other seat and each layout, the seat's cards by suit, from high to low."""
        return {
            seat: [
                {suit: [card for card in cards if layout[card] is seat] for suit, cards in self.out.items()}
                for layout in self.layouts
            ]
            for seat in self.others
        }

    def _tricks_given_up(self, seat: Seat) -> Iterator[tuple[Card, Card, Suit]]:
        """Each trick that `seat`, third or fourth, left to an opponent: its card, theirs and the suit led."""
        for trick in (*self.view.tricks, self.view.trick):
            for place, (player, card) in enumerate(trick.plays):
                before = Trick(trick.leader, trick.trump, trick.cards[:place])
                is_theirs = player is seat and place > 1 and before.winner is not seat.partner
                if is_theirs and before.best and not card.beats(before.best, self.trump):
                    yield card, before.best, trick.cards[0].suit

    def _has_turned(self, seat: Seat, suit: Suit | None) -> bool:
        return self.turned is not None and seat is self.view.dealer and suit is self.trump
