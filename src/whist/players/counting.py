"""What a seat that watches every card can work out from its view."""

from whist.rules.cards import SUITS, Card, Suit
from whist.rules.seats import Seat
from whist.rules.view import View


class Count:
    """A view, sorted out for quick questions. Every list of cards runs from high to low."""

    def __init__(self, view: View) -> None:
        self.view, self.trump, self.table = view, view.trump, view.trick.cards
        self.me = view.seat
        self.left, self.partner, self.right = self.me.left, self.me.partner, self.me.right
        self.mine: dict[Suit | None, list[Card]] = {suit: [] for suit in (*SUITS, None)}
        self.out: dict[Suit | None, list[Card]] = {suit: [] for suit in (*SUITS, None)}
        for card in view.hand:
            self.mine[card.suit].append(card)
        for card in view.unseen:
            self.out[card.suit].append(card)
        self.trumps = self.mine[self.trump]
        self.plain_suits = [suit for suit in SUITS if suit is not self.trump and self.mine[suit]]
        self.opener: dict[Suit | None, Seat] = {}
        self._voids: set[tuple[Seat, Suit]] = set()
        for trick in (*view.tricks, view.trick):
            if led := trick.led:
                self.opener.setdefault(led, trick.leader)
                for place, card in enumerate(trick.cards):
                    if card.suit is not led:
                        self._voids.add((trick.leader.after(place), led))

    def lacks(self, seat: Seat, suit: Suit | None) -> bool:
        """Whether another seat is known to hold none of `suit`."""
        return not self.out[suit] or (seat, suit) in self._voids

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat lacks the plain `suit` and may still hold a trump."""
        return suit is not self.trump and self.lacks(seat, suit) and not self.lacks(seat, self.trump)

    @property
    def trumps_drawn(self) -> bool:
        """Whether both opponents are known to hold no trump."""
        return self.lacks(self.left, self.trump) and self.lacks(self.right, self.trump)

    def is_master(self, card: Card) -> bool:
        """Whether no unseen card of its suit is higher."""
        out = self.out[card.suit]
        return not out or card > out[0]

    def equals(self, card: Card) -> list[Card]:
        """My cards that touch `card` once the cards of finished tricks are left out, itself included."""
        others = [each for each in (*self.out[card.suit], *self.table) if each.suit is card.suit]
        above = sum(other > card for other in others)
        return [mine for mine in self.mine[card.suit] if sum(other > mine for other in others) == above]
