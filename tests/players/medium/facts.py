"""Medium's decisions in ordinary play, and facts about them that are worked out without its help."""

from functools import cache

from tests.players.positions import ordinary_views
from whist.players.medium import decide


@cache
def decisions():
    return [(view, decide(view)) for view in ordinary_views()]


def held(view, suit):
    return [card for card in view.hand if card.suit is suit]


def is_master(view, card):
    return not any(other.beats(card, None) for other in view.unseen)


def opener(view, suit):
    return next((trick.leader for trick in view.tricks if trick.led is suit), None)


def wins(view, card):
    return card.beats(view.trick.best, view.trump)


def is_lowest(view, card):
    return card == held(view, card.suit)[-1]


def partner_wins(view):
    return view.trick.winner is view.seat.partner


def is_longest(view, suit):
    return all(
        len(held(view, suit)) >= len(held(view, c.suit)) for c in view.hand if c.suit is not view.trump
    )
