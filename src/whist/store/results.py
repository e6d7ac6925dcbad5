"""What is written in the transaction that ends a hand."""

from sqlalchemy import Connection

from whist.club.daily import SEAT
from whist.club.ranking import Result
from whist.club.sitting import Sitting
from whist.club.statistics import Category, HandRecord
from whist.club.table import FinishedHand
from whist.store import daily, ledger, statistics


def record_hand(connection: Connection, sitting: Sitting, hand: FinishedHand) -> None:
    """Count a finished hand for everyone at the table, and rank the game if it has ended a Daily."""
    setup = sitting.table.setup
    category = Category.of(setup)
    if category is None or (category is Category.DAILY and daily.is_replay(connection, sitting.id)):
        return
    ranked_day = setup.day if setup.ranked else None
    for seat, sitter in sitting.sitters.items():
        record = HandRecord.of(hand, seat, category)
        statistics.add(connection, sitter.player_id, sitting.id, hand, record, ranked_day)
    if ranked_day and hand.game.is_over:
        ledger.enter(connection, sitting.sitters[SEAT].player_id, ranked_day, Result.of(hand.game))
