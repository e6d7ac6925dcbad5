"""The fixed opponents that strength is measured against. Changing their play moves every figure."""

from collections import Counter
from random import Random

from whist.analysis import solver
from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.layouts import Layouts
from whist.rules.view import View


class AnyCard:
    """Plays a legal card at random."""

    def choose(self, view: View, seed: int = 0) -> Card:
        return Random(seed).choice(view.legal_cards)


class Tips:
    """Keeps the beginner's tips to the letter, cashes a master card, and ruffs when it can."""

    def choose(self, view: View, seed: int = 0) -> Card:
        count = Count(view)
        return self._follow(count) if count.table else self._lead(count)

    def _lead(self, count: Count) -> Card:
        dealt = len(count.trumps) + sum(card.suit is count.trump for card in count.view.played_by(count.me))
        draws = count.trumps and dealt >= LONG_TRUMPS and count.out[count.trump]
        if draws or not count.plain_suits:
            cards = count.trumps
        else:
            cards = count.mine[max(count.plain_suits, key=count.length)]
        return cards[0] if count.is_master(cards[0]) else cards[-1]

    def _follow(self, count: Count) -> Card:
        trick, winners = count.view.trick, count.winners()
        follows = bool(count.mine[trick.led])
        if not winners or trick.winner is count.partner or (follows and len(trick.cards) == 1):
            return min(count.view.legal_cards, key=lambda card: (card.suit is count.trump, card.rank))
        return winners[0] if follows and len(trick.cards) == 2 else winners[-1]


class Pimc:
    """Perfect-information Monte Carlo: solves sampled layouts with DDS, and plays the best on average."""

    def __init__(self, layouts: int) -> None:
        if not solver.is_available():
            raise WhistError("the pimc player needs the endplay package, which is not installed")
        self._layouts = layouts

    def choose(self, view: View, seed: int = 0) -> Card:
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        tricks = self.tricks(view, seed)
        return max(view.legal_cards, key=lambda card: (tricks[card], -card.rank))

    def tricks(self, view: View, seed: int = 0) -> dict[Card, float]:
        """The mean, over the layouts, of the side's tricks after each legal card."""
        layouts, rng, tricks = Layouts(view), Random(seed), Counter[Card]()
        for _ in range(self._layouts):
            hand = Hand(layouts.sample(rng), view.dealer, view.trump)
            for card in view.plays:
                hand = hand.play(card)
            tricks.update(solver.exact_tricks(hand))
        return {card: total / self._layouts for card, total in tricks.items()}
