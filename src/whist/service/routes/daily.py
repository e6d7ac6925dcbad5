"""The Daily."""

from datetime import date

from whist.service.club import Club
from whist.service.daily.attempts import DailyGames, Today
from whist.service.routes.router import Caller, Router

router = Router("daily")


@router("GET /api/daily")
def today(club: Club, caller: Caller) -> Today:
    """Today by the server's clock, with the caller's streak and the days that they have played."""
    return club.dailies.today(caller.member)


@router("GET /api/daily/{day}")
def games_of_day(club: Club, caller: Caller, day: date) -> DailyGames:
    """The caller's games at a day's deals, beside the field and par."""
    return club.dailies.of_day(caller.member, day)
