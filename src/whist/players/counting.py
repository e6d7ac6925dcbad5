"""What a seat that watches every card can work out from its view."""

from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.seats import SEATS, Seat
from whist.rules.view import View

_SUITS_AND_NO_TRUMPS = (*SUITS, None)


class Count:
    """A view, sorted out for quick questions. These are facts, never guesses.

    Every list of cards runs from high to low. At no-trumps, trumps are a suit that nobody holds.
    """

    def __init__(self, view: View) -> None:
        self.view, self.trump, self.table = view, view.trump, view.trick.cards
        self.me = view.seat
        self.left, self.partner, self.right = self.me.after(1), self.me.after(2), self.me.after(3)
        self.opponents = (self.left, self.right)
        self.mine: dict[Suit | None, list[Card]] = {suit: [] for suit in _SUITS_AND_NO_TRUMPS}
        self.out: dict[Suit | None, list[Card]] = {suit: [] for suit in _SUITS_AND_NO_TRUMPS}
        """The cards that are still in the other three hands."""
        for card in view.hand:
            self.mine[card.suit].append(card)
        for card in view.unseen:
            self.out[card.suit].append(card)
        self.trumps = self.mine[self.trump]
        self.plain_suits = [suit for suit in SUITS if suit is not self.trump and self.mine[suit]]
        """The suits that I hold, other than trumps."""
        self.leaders: dict[Suit | None, list[Seat]] = {suit: [] for suit in _SUITS_AND_NO_TRUMPS}
        """Who led each round of a suit, the one on the table included."""
        self.opener: dict[Suit | None, Seat] = {}
        """Who first led each suit, in the order that the suits were opened."""
        for trick in (*view.tricks, view.trick):
            if led := trick.led:
                self.opener.setdefault(led, trick.leader)
                self.leaders[led].append(trick.leader)
        self._voids = {seat: view.voids(seat) for seat in SEATS}
        if view.turned and self.out[self.trump] == [view.turned]:
            for step in (1, 2, 3):
                self._voids[view.dealer.after(step)] |= {view.turned.suit}

    def lacks(self, seat: Seat, suit: Suit | None) -> bool:
        """Whether another seat is known to hold none of `suit`."""
        return not self.out[suit] or suit in self._voids[seat]

    def ruffs(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat lacks the plain `suit` and may still hold a trump."""
        return suit is not self.trump and self.lacks(seat, suit) and not self.lacks(seat, self.trump)

    @property
    def trumps_drawn(self) -> bool:
        """Whether both opponents are known to hold no trump."""
        return self.lacks(self.left, self.trump) and self.lacks(self.right, self.trump)

    @property
    def is_first_round(self) -> bool:
        """Whether the suit on the table has never been led before."""
        return len(self.leaders[self.view.trick.led]) == 1

    @property
    def has_opened_a_suit(self) -> bool:
        """Whether I was the first to lead some plain suit."""
        return any(seat is self.me and suit is not self.trump for suit, seat in self.opener.items())

    def length(self, suit: Suit) -> int:
        return len(self.mine[suit])

    def higher_out(self, card: Card) -> int:
        """How many unseen cards of its suit are higher."""
        higher = 0
        for other in self.out[card.suit]:
            if other.rank < card.rank:
                break
            higher += 1
        return higher

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that are higher."""
        return self.out[card.suit][: self.higher_out(card)]

    def between(self, low: Card, high: Card) -> list[Card]:
        """The unseen cards that rank between two cards of one suit."""
        return [card for card in self.out[low.suit] if low < card < high]

    def is_master(self, card: Card) -> bool:
        """Whether no unseen card of its suit is higher."""
        out = self.out[card.suit]
        return not out or card.rank > out[0].rank

    def masters(self, suit: Suit | None) -> list[Card]:
        return [card for card in self.mine[suit] if self.is_master(card)]

    def equals(self, card: Card) -> list[Card]:
        """My cards that are interchangeable with `card`, itself included.

        Two cards are, unless an unseen card or the one that is winning the trick ranks between them.
        """
        floor, ceiling, best = 0, Rank.ACE + 1, self.view.trick.best
        for suit, rank in (*self.out[card.suit], *([best] if best else [])):
            if suit is card.suit and floor < rank < ceiling:
                floor, ceiling = (rank, ceiling) if rank < card.rank else (floor, rank)
        return [mine for mine in self.mine[card.suit] if floor < mine.rank < ceiling]

    def is_lowest(self, card: Card) -> bool:
        """Whether `card` is my lowest of its suit, or equal to it."""
        return self.mine[card.suit][-1] in self.equals(card)

    def is_highest(self, card: Card) -> bool:
        """Whether `card` is my highest of its suit, or equal to it."""
        return self.mine[card.suit][0] in self.equals(card)

    def guarded(self, suit: Suit) -> Card | None:
        """My best card of `suit` below the masters, if it has enough small cards to outlast higher ones."""
        cards = [card for card in self.mine[suit] if not self.is_master(card)]
        if cards and self.higher_out(cards[0]) <= min(2, self.length(suit) - 1):
            return cards[0]
        return None

    def is_weak(self, suit: Suit) -> bool:
        """Whether my `suit` has no master, no guarded second best and no guarded third best."""
        return self.higher_out(self.mine[suit][0]) >= min(self.length(suit), 3)

    def winners(self) -> list[Card]:
        """My legal cards that beat those on the table."""
        best = self.view.trick.best
        return [card for card in self.view.legal_cards if best is None or card.beats(best, self.trump)]
