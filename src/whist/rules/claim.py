"""When the seat on lead is sure of every remaining trick.

No order of leads does better than trumps first and every suit from the top, so a claim is sound
exactly when no other seat, partner included, could hold cards that stop that order.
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
    # Somebody holds each unseen card, so most hands are ruled out without asking who.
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
    """Whether their best card has guards enough to wait for one of mine that it beats."""
    rounds = min(len(theirs), len(mine))
    return rounds > 0 and max(theirs).rank > mine[rounds - 1].rank
