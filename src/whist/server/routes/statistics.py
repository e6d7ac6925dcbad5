"""The caller's statistics."""

from collections.abc import Sequence
from datetime import UTC, datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whist.club.luck import Luck, luck
from whist.club.statistics import HandRecord, Totals, split
from whist.server import limits
from whist.server.identity import Asking
from whist.store import statistics

router = APIRouter(tags=["players"])


class Period(BaseModel):
    totals: dict[str, Totals] = Field(description="For all, easy, medium, hard, daily, friends and assisted.")
    luck: dict[str, Luck] = Field(description="For trumps, high_cards and aces.")


class Statistics(BaseModel):
    all_time: Period
    session: Period
    session_started: datetime | None


@router.get("/api/statistics")
def get_statistics(caller: Asking) -> Statistics:
    """Games with a hint or an undo are under `assisted` alone. Practice hands are not counted."""
    player_id = caller.player_id
    with caller.club.database.read() as connection:
        all_time, session = statistics.records(connection, player_id)
        started = statistics.session_start(connection, player_id)
    return Statistics(
        all_time=_period(all_time),
        session=_period(session),
        session_started=None if started is None else datetime.fromtimestamp(started, UTC),
    )


@router.delete("/api/statistics/session")
def reset_session(caller: Asking) -> Statistics:
    """Start a new session. The all-time figures stay as they are."""
    if member := caller.member:
        caller.spend(limits.CHANGES)
        with caller.club.database.write() as connection:
            statistics.reset_session(connection, member.id, caller.club.clock())
    return get_statistics(caller)


def _period(hands: Sequence[HandRecord]) -> Period:
    return Period(totals=split(hands), luck=luck(hands))
