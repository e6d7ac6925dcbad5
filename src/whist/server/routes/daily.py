"""The Daily's leaderboards."""

from datetime import date

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.daily.boards import Leaderboard, Leaderboards
from whist.service.routes.router import Router

router = Router("daily")


@router("GET /api/leaderboards/daily")
def daily_board(
    club: ServerClub,
    caller: HttpCaller,
    day: date | None = None,
    spoil: bool = False,
    circle: str | None = None,
) -> Leaderboard:
    """A day's results, by default today's. Scores are null until the caller has finished that day's game.

    `spoil` shows them for an earlier day that the caller has not begun.
    """
    return _boards(club, caller, circle).daily(caller.member, day, spoil)


@router("GET /api/leaderboards/weekly")
def weekly_board(
    club: ServerClub, caller: HttpCaller, day: date | None = None, circle: str | None = None
) -> Leaderboard:
    """Placing points from Monday to Sunday, in the week of `day` or else this one."""
    return _boards(club, caller, circle).weekly(caller.member, day)


@router("GET /api/leaderboards/all-time")
def all_time_board(club: ServerClub, caller: HttpCaller, circle: str | None = None) -> Leaderboard:
    """Placing points from every day."""
    return _boards(club, caller, circle).all_time(caller.member)


def _boards(club: ServerClub, caller: HttpCaller, circle: str | None) -> Leaderboards:
    return club.circles.boards(caller.rate_limited(rates.CHANGES), circle) if circle else club.boards
