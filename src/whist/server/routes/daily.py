"""The Daily and its leaderboards."""

from datetime import date

from fastapi import APIRouter

from whist.server.http import limits
from whist.server.http.identity import Asking, Caller
from whist.server.http.router import api_router
from whist.service.daily.attempts import Dailies, DailyGames, Today
from whist.service.daily.boards import Board, Boards
from whist.service.members.circles import Circles


def routes(dailies: Dailies, everyones: Boards, circles: Circles) -> APIRouter:
    router = api_router("daily")

    @router.get("/api/daily")
    def today(caller: Asking) -> Today:
        """Today by the server's clock, with the caller's streak and the days that they have played."""
        return dailies.today(caller.member)

    @router.get("/api/daily/{day}")
    def games_of_day(day: date, caller: Asking) -> DailyGames:
        """The caller's games at a day's deals, beside the field and par."""
        return dailies.of_day(caller.member, day)

    def boards(caller: Caller, circle: str | None) -> Boards:
        return circles.boards(caller.spending(limits.CHANGES), circle) if circle else everyones

    @router.get("/api/leaderboards/daily")
    def daily_board(
        caller: Asking, day: date | None = None, spoil: bool = False, circle: str | None = None
    ) -> Board:
        """A day's results, by default today's. Scores are null until the caller has finished that day's game.

        `spoil` shows them for an earlier day that the caller has not begun.
        """
        return boards(caller, circle).daily(caller.member, day, spoil)

    @router.get("/api/leaderboards/weekly")
    def weekly_board(caller: Asking, day: date | None = None, circle: str | None = None) -> Board:
        """Placing points from Monday to Sunday, in the week of `day` or else this one."""
        return boards(caller, circle).weekly(caller.member, day)

    @router.get("/api/leaderboards/all-time")
    def all_time_board(caller: Asking, circle: str | None = None) -> Board:
        """Placing points from every day."""
        return boards(caller, circle).all_time(caller.member)

    return router
