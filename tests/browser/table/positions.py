"""Positions that the table's tests start from. In each it is South's turn, unless the hand is over."""

from functools import cache

from tests.tables import played_until, table_where
from whist import Seat
from whist.club.tables.state import Status


def plays(table):
    return len(table.game.hand.plays)


def legal(table):
    return table.game.hand.legal_cards


def held(table):
    return table.game.hand.held(table.turn)


def at_its_end(table):
    return played_until(table, lambda later: later.status is not Status.PLAYING)


@cache
def opening_lead(**options):
    return table_where(lambda table: plays(table) == 0, **options)


@cache
def following(**options):
    """Last to the second trick, with a choice of cards that follow suit, and with trumps in hand."""

    def reached(table):
        has_trumps = any(card.suit is table.game.hand.trump for card in held(table) if table.turn)
        return 1 < len(legal(table)) < 12 and has_trumps

    return table_where(lambda table: plays(table) == 7 and reached(table), **options)


@cache
def dealing(**options):
    """South is the dealer, and has yet to play."""
    return table_where(lambda table: plays(table) == 3, **options)


@cache
def west_dealing():
    return table_where(lambda table: plays(table) == 2)


@cache
def one_legal_card():
    return table_where(lambda table: len(legal(table)) == 1 and len(held(table)) > 3)


@cache
def able_to_claim():
    return table_where(lambda table: table.game.hand.can_claim and len(held(table)) > 2)


@cache
def last_trick(status=Status.HAND_OVER, **options):
    """One card is left, and the hand will end with this status."""
    return table_where(
        lambda table: 48 <= plays(table) < 52 and at_its_end(table).status is status, **options
    )


@cache
def hand_over(**options):
    return table_where(lambda table: table.status is Status.HAND_OVER, **options)


@cache
def won_game(**options):
    return table_where(lambda table: table.winner is Seat.SOUTH.side, **options)
