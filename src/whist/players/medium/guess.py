"""Guessing the other three hands: each unseen card's chance of lying in each."""

from whist.players.counting import Count
from whist.players.medium.clues import odds_from_play
from whist.rules.cards import SUITS, Suit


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
    odds = _odds(count)
    # Every card is somewhere and every hand is of a known size, so the odds are scaled to each in turn.
    x = y = z = 1.0
    for _ in range(2):
        left = partner = right = 0.0
        for cards in odds.values():
            for a, b, c in cards:
                total = a * x + b * y + c * z or 1
                left, partner, right = left + a / total, partner + b / total, right + c / total
        x, y, z = held[0] / (left or 1), held[1] / (partner or 1), held[2] / (right or 1)
    found: list[Guess] = [{}, {}, {}]
    for suit, cards in odds.items():
        lefts, partners, rights = [], [], []
        for a, b, c in cards:
            total = a * x + b * y + c * z or 1
            lefts.append(a * x / total)
            partners.append(b * y / total)
            rights.append(c * z / total)
        for guess, chances, cards_in_hand in zip(found, (lefts, partners, rights), held, strict=True):
            guess[suit] = Holding(chances, cards_in_hand, guess[count.trump].has if guess else 0)
    return found


def _odds(count: Count) -> dict[Suit | None, list[tuple[float, float, float]]]:
    """By suit, with trumps first: for each unseen card, the odds on left, partner and right holding it."""
    view, by_seat = count.view, odds_from_play(count.view)
    odds: dict[Suit | None, list[tuple[float, float, float]]] = {count.trump: []}
    for suit in SUITS:
        left, partner, right = (
            by_seat[count.left, suit],
            by_seat[count.partner, suit],
            by_seat[count.right, suit],
        )
        odds[suit] = [(left[rank], partner[rank], right[rank]) for _, rank in count.out[suit]]
    if view.turned and view.turned in count.out[count.trump]:
        with_dealer = view.dealer is count.left, view.dealer is count.partner, view.dealer is count.right
        odds[count.trump][count.out[count.trump].index(view.turned)] = with_dealer
    return odds
