"""Which day it is, who may play for a rank, and streaks."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from whist.club.errors import NotFound

FIRST_DAY = date(2025, 1, 1)
"""The calendar goes back this far, however new the server is."""
ONE_DAY = timedelta(days=1)


def day_at(now: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now, zone).date()


def seconds_left(now: float, zone: tzinfo) -> float:
    """The seconds until midnight, allowing for daylight saving."""
    return datetime.combine(day_at(now, zone) + ONE_DAY, time(), zone).timestamp() - now


def require_reached(day: date, today: date) -> None:
    if day > today:
        raise NotFound("that day's Daily is not out yet")
    if day < min(FIRST_DAY, today):
        raise NotFound(f"the first Daily is that of {FIRST_DAY}")


class Attempt(NamedTuple):
    """One player's game with one day's deals."""

    table_id: str
    day: date
    ranked: bool
    is_over: bool


def attempt_to_resume(attempts: Sequence[Attempt], today: date) -> Attempt | None:
    """The attempt to return to when a player asks for a day's Daily again, or None to start a new one.

    `attempts` are that player's for that day, oldest first.
    """
    if attempts and (attempts[-1].day == today or not attempts[-1].is_over):
        return attempts[-1]
    return None


def may_see_scores(attempts: Sequence[Attempt], day: date, today: date, insists: bool) -> bool:
    """Whether a player may see a day's scores, which hint at its cards.

    They may once they have finished that day's game. If the day is over and they never began it, they have no
    rank at stake and may insist.
    """
    return attempts[0].is_over if attempts else insists and day < today


class Streak(NamedTuple):
    current: int
    best: int


def streak(finished_days: Iterable[date], today: date) -> Streak:
    """The current and longest runs of days with a finished ranked game, won or lost.

    A run is not broken while today's game can still be played.
    """
    run_to: dict[date, int] = {}
    for day in sorted(finished_days):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    return Streak(run_to.get(today) or run_to.get(today - ONE_DAY, 0), max(run_to.values(), default=0))
