"""Guessing the other three hands: each unseen card's chance of lying in each."""

from whist.players.counting import Count
from whist.players.medium.clues import clues
from whist.rules.cards import SUITS, Suit
from whist.rules.seats import Seat


def share(value: float) -> float:
    """`value`, held between 0 and 1."""
    return 0 if value < 0 else 1 if value > 1 else value


class Holding:
    """What another seat probably holds in one suit. All but `length` run from 0 to 1."""

    def __init__(self, chances: list[float], cards_in_hand: int, has_trumps: float = 0) -> None:
        self.chances, self._cards_in_hand = chances, cards_in_hand
        """Of holding each unseen card, from high to low."""
        self.length = sum(chances)
        self.long, self.short = share(self.length / 4), share(2 - self.length)
        self.best = chances[0] if chances else 0
        self.has = self.has_one_of(len(chances))
        self.void = 1 - self.has
        self.ruffs = self.void * has_trumps

    def has_one_of(self, top: int, but_for: int = 0) -> float:
        """The chance of holding one of the `top` unseen cards, leaving out the first `but_for`."""
        none, room = 1.0, 1.0
        for chance in self.chances[but_for:top]:
            if chance >= room:
                return 1
            none *= 1 - chance / room
            room -= chance / self._cards_in_hand  # Each card that it lacks makes the next likelier.
        return 1 - none


Guess = dict[Suit | None, Holding]


def guesses(count: Count) -> list[Guess]:
    held = [len(count.view.hand) - (before_me <= len(count.table)) for before_me in (3, 2, 1)]
    left, partner, right = ([each for suit in SUITS for each in own[suit]] for own in _odds(count).values())
    # Every card is somewhere and every hand is of a known size, so the odds are scaled to each in turn.
    scales = [1.0, 1.0, 1.0]
    for _ in range(2):
        chances = _shared_out(left, partner, right, scales)
        scales = [each * n / (sum(own) or 1) for each, n, own in zip(scales, held, chances, strict=True)]
    chances = _shared_out(left, partner, right, scales)
    return [_by_suit(count, own, cards) for own, cards in zip(chances, held, strict=True)]


def _odds(count: Count) -> dict[Seat, dict[Suit | None, list[float]]]:
    """By seat and suit, the odds on holding each unseen card that the clues give."""
    bits = {suit: [1 << card.rank for card in cards] for suit, cards in count.out.items()}
    unseen = {suit: sum(each) for suit, each in bits.items()}
    odds = {
        seat: {suit: [0.0 if count.lacks(seat, suit) else 1.0] * len(each) for suit, each in bits.items()}
        for seat in (count.left, count.partner, count.right)
    }
    for seat, found in clues(count.view):
        for suit, ranks, factor in found:
            if ranks & unseen[suit]:
                own = odds[seat][suit]
                for place, bit in enumerate(bits[suit]):
                    if bit & ranks:
                        own[place] *= factor
    turned, trumps = count.view.turned, count.out[count.trump]
    if turned and turned in trumps:
        for seat, suits in odds.items():
            suits[count.trump][trumps.index(turned)] = seat is count.view.dealer
    return odds


def _shared_out(
    left: list[float], partner: list[float], right: list[float], scales: list[float]
) -> list[tuple[float, ...]]:
    """The three seats' scaled odds, as chances that add up to 1 for each card."""
    (x, y, z), cards = scales, zip(left, partner, right, strict=True)
    shares = [
        (a * x / (total := a * x + b * y + c * z or 1), b * y / total, c * z / total) for a, b, c in cards
    ]
    return list(zip(*shares, strict=True))


def _by_suit(count: Count, chances: tuple[float, ...], cards_in_hand: int) -> Guess:
    suits, start = {}, 0
    for suit, cards in count.out.items():
        suits[suit] = list(chances[start : start + len(cards)])
        start += len(cards)
    trumps = Holding(suits.pop(count.trump), cards_in_hand)
    plain: Guess = {suit: Holding(own, cards_in_hand, trumps.has) for suit, own in suits.items() if suit}
    return {count.trump: trumps, **plain}
