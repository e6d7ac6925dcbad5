"""Easy: a beginner who likes to win tricks early, makes no plan, and remembers only the last trick."""

from collections import Counter
from random import Random

from whist.rules.cards import Card, Rank
from whist.rules.view import View

_EAGERNESS = 0.6
"""How often a high card is played just because it is high."""


class Easy:
    def choose(self, view: View, seed: int = 0) -> Card:
        cards = sorted(view.legal_cards, key=lambda card: card.rank)
        whim = Random(f"{seed} {len(view.plays)} {view.hand[0]}")
        best = view.trick.best
        return _lead(view, cards, whim) if best is None else _follow(view, cards, best, whim)


def _lead(view: View, cards: list[Card], whim: Random) -> Card:
    """A seeming winner, or else some suit, most often a long one. Trumps are hoarded."""
    plain = [card for card in cards if card.suit is not view.trump] or cards
    for card in reversed(plain):
        if _seems_best(view, card):
            return card
    lengths = Counter(card.suit for card in plain)
    [suit] = whim.choices(list(lengths), [length**2 for length in lengths.values()])
    held = [card for card in plain if card.suit is suit]
    return held[-1] if held[-1].rank >= Rank.JACK and whim.random() < _EAGERNESS else held[0]


def _follow(view: View, cards: list[Card], best: Card, whim: Random) -> Card:
    trick = view.trick
    is_last, is_partners = len(trick.cards) == 3, trick.winner is view.seat.partner
    lowest = min(cards, key=lambda card: (card.suit is view.trump, card.rank))
    winners = [card for card in cards if card.beats(best, view.trump)]
    if not winners:
        return lowest
    if winners[0].suit is not trick.led or is_last:
        return lowest if is_partners else winners[0]
    highest = winners[-1]
    if is_partners:
        return highest if best.rank < Rank.TEN <= highest.rank else lowest
    if _seems_best(view, highest) or whim.random() < _EAGERNESS:
        return highest
    return winners[0]


def _seems_best(view: View, card: Card) -> bool:
    """Whether every higher card of its suit fell in the last trick."""
    remembered = view.tricks[-1].cards if view.tricks else ()
    return all(Card(card.suit, rank) in remembered for rank in Rank if rank > card.rank)
