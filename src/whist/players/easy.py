"""Easy: a beginner who makes no plan and remembers only the last trick.

It cashes aces at once, plays high too soon and grudges its good trumps. But it discards low,
ruffs partner's trick only when it has nothing else, and wins cheaply when it is last to play.
"""

from collections import Counter
from random import Random

from whist.rules.cards import Card, Rank
from whist.rules.view import View

_EAGERNESS = 0.9
"""How often second or third hand goes for the trick with its highest card."""

_FEAR = 0.3
"""How often it ruffs with its highest trump while others have yet to play."""


class Easy:
    def choose(self, view: View, seed: int = 0) -> Card:
        cards = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
        whim = Random(f"{seed} {len(view.plays)} {view.hand[0]}")
        best = view.trick.best
        return _lead(view, cards, whim) if best is None else _follow(view, cards, best, whim)


def _lead(view: View, cards: list[Card], whim: Random) -> Card:
    """A seeming winner, or else the lowest of some suit, most often a long one."""
    for card in cards:
        if _seems_best(view, card):
            return card
    lengths = Counter(card.suit for card in cards)
    [suit] = whim.choices(list(lengths), [length**2 for length in lengths.values()])
    return next(card for card in cards if card.suit is suit)


def _follow(view: View, cards: list[Card], best: Card, whim: Random) -> Card:
    trick, lowest = view.trick, cards[0]
    winners = [card for card in cards if card.beats(best, view.trump)]
    if not winners:
        return lowest
    cheapest, highest, follows = winners[0], winners[-1], lowest.suit is trick.led
    if trick.winner is view.seat.partner:
        needs_help = follows and len(trick.cards) == 2 and best.rank < Rank.TEN <= highest.rank
        return highest if needs_help else lowest
    if len(trick.cards) == 3:
        return cheapest
    if not follows:
        grudges = cheapest.rank >= Rank.TEN and lowest.rank < Rank.TEN
        return lowest if grudges and lowest.suit is not view.trump else _ruff(winners, whim)
    if _seems_best(view, highest) or whim.random() < _EAGERNESS:
        return highest
    return cheapest if len(trick.cards) == 2 else lowest


def _ruff(trumps: list[Card], whim: Random) -> Card:
    return trumps[-1] if whim.random() < _FEAR else trumps[0]


def _seems_best(view: View, card: Card) -> bool:
    """Whether every higher card of its suit fell in the last trick."""
    remembered = view.tricks[-1].cards if view.tricks else ()
    return all(Card(card.suit, rank) in remembered for rank in Rank if rank > card.rank)
