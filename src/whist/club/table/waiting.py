"""Why a table is waiting for someone who is not at it."""

from enum import StrEnum

from whist.club.table.presence import Presence
from whist.rules.seats import Seat


class Why(StrEnum):
    """The most urgent first. A table for one has the name of its mode."""

    FRIENDS = "friends"
    REMATCH = "rematch"
    DAILY = "daily"
    SOLO = "solo"
    PRACTICE = "practice"
    PAUSED = "paused"


def why_waiting(presence: Presence, seat: Seat) -> Why | None:
    table = presence.sitting.table
    if not table.format.gathers:
        return None if table.is_played_out else Why(table.setup.mode)
    others = set(presence.present) - {seat}
    if table.is_played_out and table.ready - {seat}:
        return Why.REMATCH
    return Why.FRIENDS if others else None if table.is_played_out else Why.PAUSED
