"""A position as Medium sees it: the count, and a guess at each of the other three hands."""

from functools import cached_property

from whist.players.counting import Count
from whist.players.medium.clues import odds_from_play
from whist.rules.cards import SUITS, Suit

_NEARLY_SURE = 0.8


def clamp(value: float) -> float:
    """`value`, limited to the range from 0 to 1."""
    return 0 if value < 0 else 1 if value > 1 else value


class Holding:
    """What another seat probably holds in one suit. Every attribute but `length` runs from 0 to 1."""

    def __init__(self, chances: list[float], cards_in_hand: int, has_trumps: float = 0) -> None:
        self.chances = chances
        """The chance of holding each unseen card, from high to low."""
        self._cards_in_hand = cards_in_hand
        self.length = sum(chances)
        self.long, self.short = clamp(self.length / 4), clamp(2 - self.length)
        self.best = chances[0] if chances else 0
        """The chance of holding the highest unseen card."""
        self.has = self.has_one_of(len(chances))
        self.void = 1 - self.has
        self.ruffs = self.void * has_trumps

    def has_one_of(self, top: int, but_for: int = 0) -> float:
        """The chance of holding one of the `top` highest unseen cards, leaving out the first `but_for`."""
        none, room = 1.0, 1.0
        for chance in self.chances[but_for:top]:
            if chance >= room:
                return 1
            none *= 1 - chance / room
            room -= chance / self._cards_in_hand  # Each card that the seat lacks makes the next likelier.
        return 1 - none


GuessedHand = dict[Suit | None, Holding]


class Situation(Count):
    """The guesses assume sensible play. They are worked out only when asked for, as firm rules need none."""

    @cached_property
    def guesses(self) -> list[GuessedHand]:
        """For the seat on the left, partner, and the seat on the right."""
        sizes = [len(self.view.hand) - (seats_back <= len(self.table)) for seats_back in (3, 2, 1)]
        found: list[GuessedHand] = [{}, {}, {}]
        for suit, by_seat in _chances(self._odds(), sizes).items():
            for hand, chances, size in zip(found, by_seat, sizes, strict=True):
                hand[suit] = Holding(chances, size, hand[self.trump].has if hand else 0)
        return found

    @property
    def trumps_out(self) -> int:
        return len(self.out[self.trump])

    @cached_property
    def trump_guesses(self) -> list[Holding]:
        return [hand[self.trump] for hand in self.guesses]

    @cached_property
    def chance_trumps_drawn(self) -> float:
        """The chance that neither opponent has a trump."""
        left, _, right = self.trump_guesses
        return left.void * right.void

    @property
    def trumps_seem_drawn(self) -> bool:
        """Whether each opponent has shown out of trumps, or has played as if it had no more."""
        return self.chance_trumps_drawn > _NEARLY_SURE

    @cached_property
    def my_trumps_last(self) -> float:
        """Roughly, the chance that I have more trumps than either opponent."""
        left, _, right = self.trump_guesses
        return clamp(0.5 + len(self.trumps) - max(left.length, right.length))

    @cached_property
    def we_have_more_trumps(self) -> float:
        """Roughly, the chance that my side has more trumps than the other."""
        left, partner, right = self.trump_guesses
        return clamp(0.5 + (len(self.trumps) + partner.length - left.length - right.length) / 3)

    @cached_property
    def live_suits(self) -> list[Suit]:
        """The plain suits that another seat still holds."""
        return [suit for suit in SUITS if suit is not self.trump and self.out[suit]]

    @cached_property
    def can_ruff(self) -> bool:
        """Whether I have a trump, and none of some suit that may yet be led."""
        return bool(self.trumps) and any(not self.mine[suit] for suit in self.live_suits)

    @cached_property
    def partners_discards(self) -> set[Suit]:
        """The suits that partner has played when unable to follow."""
        played = zip(self.view.played_by(self.partner), self.view.tricks, strict=False)
        return {card.suit for card, trick in played if card.suit is not trick.led}

    def _odds(self) -> dict[Suit | None, list[tuple[float, float, float]]]:
        """By suit, trumps first: for each unseen card, the odds on left, partner and right holding it."""
        view, by_seat = self.view, odds_from_play(self.view)
        odds: dict[Suit | None, list[tuple[float, float, float]]] = {self.trump: []}
        for suit in SUITS:
            left, partner, right = (by_seat[seat, suit] for seat in (self.left, self.partner, self.right))
            odds[suit] = [(left[rank], partner[rank], right[rank]) for _, rank in self.out[suit]]
        if view.turned and view.turned in self.out[self.trump]:
            with_dealer = view.dealer is self.left, view.dealer is self.partner, view.dealer is self.right
            odds[self.trump][self.out[self.trump].index(view.turned)] = with_dealer
        return odds


def _chances(
    odds: dict[Suit | None, list[tuple[float, float, float]]], sizes: list[int]
) -> dict[Suit | None, list[list[float]]]:
    """By suit and seat, the chance of holding each card.

    This is iterative proportional fitting: each seat's odds are scaled, by x, y and z, so that every card is
    somewhere and each hand has about its known size. The loops are written out because they are Medium's
    hottest code.
    """
    x = y = z = 1.0
    for _ in range(2):
        left = partner = right = 0.0
        for cards in odds.values():
            for a, b, c in cards:
                total = a * x + b * y + c * z or 1
                left, partner, right = left + a / total, partner + b / total, right + c / total
        x, y, z = sizes[0] / (left or 1), sizes[1] / (partner or 1), sizes[2] / (right or 1)
    chances = {}
    for suit, cards in odds.items():
        lefts, partners, rights = [], [], []
        for a, b, c in cards:
            total = a * x + b * y + c * z or 1
            lefts.append(a * x / total)
            partners.append(b * y / total)
            rights.append(c * z / total)
        chances[suit] = [lefts, partners, rights]
    return chances
