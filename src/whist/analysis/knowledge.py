"""What a seat knows for certain of the hidden hands, and the guesses that can be put to sampled layouts."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from whist.analysis.trials import Layout
from whist.players.counting import Count
from whist.rules.cards import SUITS, Card, Suit
from whist.rules.layouts import Layouts
from whist.rules.seats import Seat
from whist.rules.view import View


class Test(StrEnum):
    """What a guess says of a seat and a card."""

    HOLDS = "holds"
    RUFFS = "ruffs"
    """It has a trump, and none of the card's suit."""
    RUFFS_NEXT = "ruffs_next"
    """It has a trump, and just one of the card's suit."""
    BEATS = "beats"
    """It can beat the card in this trick."""
    YIELDS = "yields"
    """It cannot. Unlike the others, this must be true of every seat named."""


class Guess(NamedTuple):
    """Something that may be true of one of `seats`."""

    test: Test
    seats: tuple[Seat, ...]
    card: Card


class Knowledge(Count):
    """The count, carried as far as hand sizes and the turned card allow, with `layouts` for the chances."""

    def __init__(self, view: View, layouts: Sequence[Layout] = ()) -> None:
        super().__init__(view)
        self.layouts = layouts
        self.others, self.opponents = (self.left, self.partner, self.right), (self.left, self.right)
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
        return self._most[seat, suit] if suit else 0

    def least(self, seat: Seat, suit: Suit | None) -> int:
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

    def above(self, card: Card) -> list[Card]:
        """The unseen cards that outrank `card`, from high to low."""
        return self.out[card.suit][: self.higher_out(card)]

    def between(self, low: Card, high: Card) -> list[Card]:
        return [card for card in self.out[low.suit] if low < card < high]

    def is_safe(self, card: Card) -> bool:
        """Whether no opponent still to play can beat `card`."""
        led = self.view.trick.led or card.suit
        for seat in self.to_come:
            has_higher = any(self.may_hold(seat, higher) for higher in self.above(card))
            may_ruff = not self.least(seat, led) and not self.lacks(seat, self.trump)
            if (has_higher or may_ruff) if card.suit is led else (has_higher and may_ruff):
                return False
        return True

    def is_lowest(self, card: Card) -> bool:
        return self.mine[card.suit][-1] in self.equals(card)

    def is_highest(self, card: Card) -> bool:
        return self.mine[card.suit][0] in self.equals(card)

    def guarded(self, suit: Suit) -> Card | None:
        """My best card of `suit` below the masters, if it has small cards enough to outlast those above."""
        cards = [card for card in self.mine[suit] if not self.is_master(card)]
        if cards and self.higher_out(cards[0]) <= min(2, self.length(suit) - 1):
            return cards[0]
        return None

    def chance(self, guess: Guess) -> float:
        return fmean(self.outcomes(guess))

    def outcomes(self, guess: Guess) -> list[bool]:
        """Whether `guess` is right, in each layout."""
        test, seats, card = guess
        if test is Test.YIELDS:
            return [not beaten for beaten in self.outcomes(guess._replace(test=Test.BEATS))]
        return [any(self._passes(layout, test, seat, card) for seat in seats) for layout in self.layouts]

    def _passes(self, layout: Layout, test: Test, seat: Seat, card: Card) -> bool:
        def held(suit: Suit | None) -> list[Card]:
            return [each for each in self.out[suit] if layout[each] is seat]

        if test is Test.HOLDS:
            return layout[card] is seat
        if test is Test.BEATS:
            playable = held(self.view.trick.led or card.suit) or held(self.trump)
            return any(each.beats(card, self.trump) for each in playable)
        return len(held(card.suit)) == (test is Test.RUFFS_NEXT) and bool(held(self.trump))

    def _has_turned(self, seat: Seat, suit: Suit | None) -> bool:
        return self.turned is not None and seat is self.view.dealer and suit is self.trump
