"""The leaderboards. They are only ever read: every result is worked out from the recorded play."""

from datetime import date

from fastapi import APIRouter

from whist.club import daily
from whist.server.identity import Asking, Caller
from whist.store import boards
from whist.store import daily as stored
from whist.store.boards import Board

router = APIRouter(tags=["daily"])


@router.get("/api/leaderboards/daily")
def daily_board(caller: Asking, day: date | None = None, spoil: bool = False) -> Board:
    """A day's results, by default today's. Scores are null until the caller has finished that day's game.

    `spoil` shows them for an earlier day that the caller has not begun.
    """
    day, player_id = _reached(caller, day), caller.player_id
    with caller.club.database.snapshot() as connection:
        board = boards.of_day(connection, day, player_id)
        attempts = stored.attempts(connection, player_id, day)
    return board if daily.may_see_scores(attempts, day, caller.club.daily.today(), spoil) else board.veiled()


@router.get("/api/leaderboards/weekly")
def weekly_board(caller: Asking, day: date | None = None) -> Board:
    """Placing points from Monday to Sunday, in the week of `day` or else this one."""
    day, player_id = _reached(caller, day), caller.player_id
    with caller.club.database.snapshot() as connection:
        return boards.of_week(connection, day, player_id)


@router.get("/api/leaderboards/all-time")
def all_time_board(caller: Asking) -> Board:
    """Placing points from every day."""
    player_id = caller.player_id
    with caller.club.database.snapshot() as connection:
        return boards.of_all_time(connection, player_id)


def _reached(caller: Caller, day: date | None) -> date:
    today = caller.club.daily.today()
    daily.require_reached(day or today, today)
    return day or today
