"""Why a table is waiting for someone who is not at it."""

from datetime import date
from enum import StrEnum

from whist.club.tables.live_table import LiveTable
from whist.rules.seats import Seat

EARLIER_DAILY_SECONDS = 24 * 60 * 60
"""An earlier day's Daily stops waiting this long after its last move. The calendar still leads to it."""


class WaitingReason(StrEnum):
    """The most urgent first. A table for one player has the name of its mode."""

    DRIVE = "drive"
    FRIENDS = "friends"
    REMATCH = "rematch"
    DAILY = "daily"
    SOLO = "solo"
    PRACTICE = "practice"
    PAUSED = "paused"
    EARLIER_DAILY = "earlier_daily"


def waiting_reason(live: LiveTable, seat: Seat, today: date) -> WaitingReason | None:
    table = live.table
    if table.setup.day not in (None, today):
        return WaitingReason.EARLIER_DAILY if _is_being_played(live, seat) else None
    if not table.format.hosted:
        return None if table.is_played_out else WaitingReason(table.setup.mode)
    others = set(live.present) - {seat}
    if table.is_played_out and table.ready - {seat}:
        return WaitingReason.REMATCH
    return WaitingReason.FRIENDS if others else None if table.is_played_out else WaitingReason.PAUSED


def _is_being_played(live: LiveTable, seat: Seat) -> bool:
    table = live.table
    if table.game is None or table.is_played_out:
        return False
    hand = table.game.hand
    has_played_a_card = bool(table.finished) or len(hand.held(seat)) < len(hand.deal[seat])
    return has_played_a_card and live.now - live.seated.waiting_since < EARLIER_DAILY_SECONDS
