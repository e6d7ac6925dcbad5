"""Whether the seat on lead is sure to win every remaining trick.

The best order of leads is trumps first, and every suit from the top. So a claim is sound exactly when no
other seat, partner included, could hold cards that would win a trick against that order.
"""

from __future__ import annotations

from whist.rules.cards import SUITS, Card, Rank, Suit
from whist.rules.layouts import Layouts
from whist.rules.record import SeatKnowledge


def claiming_lead(held: tuple[Card, ...], trump: Suit | None) -> Card:
    """The next card of a claim."""
    return max(held, key=lambda card: (card.suit is trump, card.suit, card.rank))


def wins_the_rest(view: SeatKnowledge) -> bool:
    """Whether leading out the hand wins every trick, however the unseen cards lie and are played."""
    # Some seat holds each unseen card, so most claims can be ruled out without working out which seat.
    tops = {card.suit: card.rank for card in reversed(view.hand)}
    if any(card.rank > tops.get(card.suit, Rank.ACE) for card in view.unseen):
        return False
    layouts = Layouts(view)
    for suit in SUITS:
        mine = [card for card in view.hand if card.suit is suit]
        for seat in layouts.others:
            theirs = layouts.strongest(seat, suit)
            if _holds_a_stopper(theirs, mine) or (suit is view.trump and len(theirs) > len(mine)):
                return False
    return True


def _holds_a_stopper(theirs: list[Card], mine: list[Card]) -> bool:
    """Whether another seat's best card has enough guards to outlast my higher cards and then win a trick."""
    rounds = min(len(theirs), len(mine))
    return rounds > 0 and max(theirs).rank > mine[rounds - 1].rank
