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
    """How long the day has to run, allowing for a change of the clocks."""
    return datetime.combine(day_at(now, zone) + ONE_DAY, time(), zone).timestamp() - now


def require_reached(day: date, today: date) -> None:
    if day > today:
        raise NotFound("that day's Daily is not out yet")
    if day < min(FIRST_DAY, today):
        raise NotFound(f"the first Daily is that of {FIRST_DAY}")


class Attempt(NamedTuple):
    """One game at one day's deals."""

    table_id: str
    day: date
    ranked: bool
    is_over: bool


def attempt_to_resume(attempts: Sequence[Attempt], today: date) -> Attempt | None:
    """Of a player's attempts at a day, oldest first, the one that asking for that Daily again returns to."""
    if attempts and (attempts[-1].day == today or not attempts[-1].is_over):
        return attempts[-1]
    return None


def may_see_scores(attempts: Sequence[Attempt], day: date, today: date, insists: bool) -> bool:
    """Scores hint at the cards, so they are for those who have finished a game with them.

    Someone who never began a day that is over has no rank at stake, and may insist.
    """
    return attempts[0].is_over if attempts else insists and day < today


class Streak(NamedTuple):
    current: int
    best: int


def streak(finished_days: Iterable[date], today: date) -> Streak:
    """Runs of days with a ranked game finished, won or lost. Today's being still to play breaks none."""
    run_to: dict[date, int] = {}
    for day in sorted(finished_days):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    return Streak(run_to.get(today) or run_to.get(today - ONE_DAY, 0), max(run_to.values(), default=0))
