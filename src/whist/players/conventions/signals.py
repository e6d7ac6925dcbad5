"""What partners ask of each other: to return a suit, and to lead trumps.

The call for trumps is a needlessly high card, then a lower one of the same plain suit.
"""

from whist.players.counting import Count
from whist.rules.cards import Card, Rank, Suit
from whist.rules.seats import Seat

LONG_TRUMPS = 5


def calling_card(count: Count) -> Card | None:
    """The small card that begins a call, for a seat that follows suit with long trumps and wants them led."""
    cards, best = count.view.legal_cards, count.view.trick.best
    if len(count.trumps) < LONG_TRUMPS or count.trump in count.opener or best is None or len(cards) < 2:
        return None
    card = cards[-2]
    if card.suit is count.trump or card.rank >= Rank.TEN or card.beats(best, count.trump):
        return None
    begun = any(played.suit is card.suit for played in count.view.played_by(count.me))
    return None if begun or has_called(count, count.me) else card


def has_called(count: Count, seat: Seat) -> bool:
    """Whether `seat` has completed a call."""
    needless: dict[Suit, int] = {}
    places = {seat.after(-place): place for place in range(4)}
    for trick in count.view.tricks:
        place = places[trick.leader]
        card = trick.cards[place]
        if card.suit in needless:
            if place and card.rank < needless[card.suit]:
                return True
        elif card.suit is not count.trump:
            # Second hand is expected to play low, so a small card there is no try for the trick.
            idle = place == 1 and card.rank < Rank.TEN
            loses = card.suit is not trick.led or any(c.beats(card, count.trump) for c in trick.cards[:place])
            needless[card.suit] = card.rank if idle or loses else 0
    return False


def owes_return(count: Count, suit: Suit | None) -> bool:
    """Whether partner opened `suit` and may hold more, and I hold some and have not led it back."""
    return (
        count.opener.get(suit) is count.partner
        and bool(count.mine[suit])
        and count.me not in count.leaders[suit]
        and not count.lacks(count.partner, suit)
    )


def owes_answer(count: Count) -> bool:
    """Whether partner has called for trumps, and I have one and have not led one."""
    return (
        bool(count.trumps)
        and count.me not in count.leaders[count.trump]
        and not count.lacks(count.partner, count.trump)
        and has_called(count, count.partner)
    )
