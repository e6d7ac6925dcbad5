"""What the CPU players made of a day's deals, from the player's seat."""

from dataclasses import asdict
from datetime import date

from sqlalchemy import Connection, func, select, update

from whist.club.ranking import Result
from whist.players import Level
from whist.store import ledger
from whist.store.database import Database, upsert
from whist.store.schema.results import RESULT, daily_days, daily_pars, daily_yardsticks

_yardstick = daily_yardsticks.c


def take_unmeasured_day(database: Database, now: float, seconds: float) -> date | None:
    """The latest day that lacks yardsticks or par. Other servers leave it alone for so many `seconds`."""
    due = daily_days.c.measure_at <= now
    with database.read() as connection:
        day: date | None = connection.scalar(select(func.max(daily_days.c.day)).where(due))
    if day is None:
        return None
    with database.write() as connection:
        take = update(daily_days).where(daily_days.c.day == day, due).values(measure_at=now + seconds)
        return day if connection.execute(take).rowcount else None


def note_measured(connection: Connection, day: date) -> None:
    connection.execute(update(daily_days).where(daily_days.c.day == day).values(measure_at=None))


def keep_result(connection: Connection, day: date, level: Level, result: Result) -> None:
    row = {"day": day, "level": level, "merit": result.merit, "points": 0, **asdict(result)}
    connection.execute(upsert(connection, daily_yardsticks).values(row).on_conflict_do_nothing())
    ledger.unsettle(connection, day)


def keep_par(connection: Connection, day: date, hand_number: int, tricks: int) -> None:
    par = upsert(connection, daily_pars).values(day=day, hand_number=hand_number, tricks=tricks)
    connection.execute(par.on_conflict_do_nothing())


def results(connection: Connection, day: date) -> dict[Level, Result]:
    query = select(_yardstick.level, *_yardstick[RESULT]).where(_yardstick.day == day)
    return {Level(level): Result(*result) for level, *result in connection.execute(query)}


def pars(connection: Connection, day: date) -> dict[int, int]:
    """Hard's tricks, by the number of the hand."""
    query = select(daily_pars.c.hand_number, daily_pars.c.tricks).where(daily_pars.c.day == day)
    return dict(connection.execute(query).all())


def totals(connection: Connection, first: date, last: date) -> dict[Level, tuple[int, int]]:
    """Each level's placing points over these days, and on how many days it earned them."""
    query = (
        select(_yardstick.level, func.sum(_yardstick.points), func.count())
        .where(_yardstick.day.between(first, last), _yardstick.points > 0)
        .group_by(_yardstick.level)
    )
    return {Level(level): (points, days) for level, points, days in connection.execute(query)}
