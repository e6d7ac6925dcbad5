"""Why a table is waiting for someone who is not at it."""

from enum import StrEnum

from whist.club.tables.live_table import LiveTable
from whist.rules.seats import Seat


class WaitingReason(StrEnum):
    """The most urgent first. A table for one has the name of its mode."""

    FRIENDS = "friends"
    REMATCH = "rematch"
    DAILY = "daily"
    SOLO = "solo"
    PRACTICE = "practice"
    PAUSED = "paused"


def waiting_reason(live: LiveTable, seat: Seat) -> WaitingReason | None:
    table = live.table
    if not table.format.gathers:
        return None if table.is_played_out else WaitingReason(table.setup.mode)
    others = set(live.present) - {seat}
    if table.is_played_out and table.ready - {seat}:
        return WaitingReason.REMATCH
    return WaitingReason.FRIENDS if others else None if table.is_played_out else WaitingReason.PAUSED
