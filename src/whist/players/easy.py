"""Easy: a beginner who knows the ranks, trusts high cards, and remembers only the last trick."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from whist.rules.cards import Card, Rank
from whist.rules.view import View

_REMEMBERED_TRICKS = 1


class Easy:
    def choose(self, view: View, seed: int = 0) -> Card:
        cards = sorted(view.legal_cards, key=lambda card: card.rank)
        best = view.trick.best
        if best is None:
            return _lead(view, cards, Random(f"{seed} {len(view.plays)}"))
        return _follow(view, cards, best)


def _lead(view: View, cards: Sequence[Card], rng: Random) -> Card:
    plain = [card for card in cards if card.suit is not view.trump] or cards
    for card in reversed(plain):
        if _looks_like_a_winner(view, card):
            return card
    lengths = Counter(card.suit for card in plain)
    [suit] = rng.choices(list(lengths), [length**2 for length in lengths.values()])
    return next(card for card in plain if card.suit is suit)


def _follow(view: View, cards: Sequence[Card], best: Card) -> Card:
    trick = view.trick
    winners = [card for card in cards if card.beats(best, view.trump)]
    if not winners or trick.winner is view.seat.partner:
        return min(cards, key=lambda card: (card.suit is view.trump, card.rank))
    if len(trick.cards) == 3 or winners[0].suit is not trick.led:
        return winners[0]
    if len(trick.cards) == 2 or winners[-1].rank is Rank.ACE:
        return winners[-1]
    return cards[0]


def _looks_like_a_winner(view: View, card: Card) -> bool:
    """Whether every higher card of its suit has only just been played."""
    remembered = {seen for trick in view.tricks[-_REMEMBERED_TRICKS:] for seen in trick.cards}
    return all(Card(card.suit, rank) in remembered for rank in Rank if rank > card.rank)
