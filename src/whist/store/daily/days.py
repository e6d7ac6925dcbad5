"""The Daily's days, attempts, stored replies and yardsticks."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, bindparam, func, select, update

from whist.club.daily.calendar import Attempt
from whist.club.daily.ranking import DailyResult, day_board
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import Status
from whist.players import Level
from whist.rules.cards import Card
from whist.service.storage import Field, VersionConflict
from whist.store.daily import ledger
from whist.store.daily.schema import (
    RESULT,
    daily_attempts,
    daily_days,
    daily_pars,
    daily_replies,
    daily_results,
    daily_yardsticks,
)
from whist.store.database import Database, insert_new
from whist.store.members.members import is_hidden
from whist.store.statistics.schema import hand_records
from whist.store.tables import logs
from whist.store.tables.schema import games

_REPLY = select(daily_replies.c.card).where(
    daily_replies.c.day == bindparam("day"), daily_replies.c.position == bindparam("position")
)


@dataclass(frozen=True)
class SqlDailies:
    database: Database

    def seed_of(self, day: date) -> str | None:
        with self.database.read() as connection:
            seed: str | None = connection.scalar(select(daily_days.c.seed).where(daily_days.c.day == day))
        return seed

    def open_day(self, day: date, seed: str) -> str:
        with self.database.write() as connection:
            insert_new(connection, daily_days, day=day, seed=seed, measure_at=0)
        return self.seed_of(day) or seed

    def reply(self, day: date, position: str) -> Card | None:
        with self.database.read() as connection:
            card = connection.scalar(_REPLY, {"day": day, "position": position})
        return None if card is None else Card.parse(card)

    def keep_reply(self, day: date, position: str, card: Card) -> Card:
        with self.database.write() as connection:
            insert_new(connection, daily_replies, day=day, position=position, card=str(card))
        return self.reply(day, position) or card

    def attempts(self, player_id: int | None, day: date | None = None) -> list[Attempt]:
        attempt = daily_attempts.c
        query = (
            select(attempt.game_id, attempt.day, attempt.ranked, games.c.status == Status.GAME_OVER)
            .join(games)
            .where(attempt.player_id == player_id)
            .order_by(attempt.day, attempt.number)
        )
        with self.database.read() as connection:
            return [
                Attempt(*row) for row in connection.execute(query.where(attempt.day == day) if day else query)
            ]

    def enter(self, player_id: int, number: int, seated: SeatedTable) -> None:
        row = {"day": seated.table.setup.day, "game_id": seated.id, "ranked": seated.table.setup.ranked}
        with self.database.write() as connection:
            logs.create(connection, seated)
            if not insert_new(connection, daily_attempts, player_id=player_id, number=number, **row):
                raise VersionConflict

    def results(self, player_id: int | None) -> dict[date, DailyResult]:
        query = select(*daily_results.c["day", *RESULT]).where(daily_results.c.player_id == player_id)
        with self.database.read() as connection:
            return {day: DailyResult(*result) for day, *result in connection.execute(query)}

    def field(self, day: date, player_id: int | None) -> Field:
        pars = select(*daily_pars.c["hand_number", "tricks"]).where(daily_pars.c.day == day)
        with self.database.snapshot() as connection:
            return Field(
                pars=dict(connection.execute(pars).all()),
                spreads=_spreads(connection, day),
                merits=ledger.scores(connection, day_board(day)),
                yardsticks=yardstick_results(connection, day),
                lists_player=not is_hidden(connection, player_id),
            )

    def keep_par(self, day: date, hand_number: int, tricks: int) -> None:
        with self.database.write() as connection:
            insert_new(connection, daily_pars, day=day, hand_number=hand_number, tricks=tricks)

    def keep_yardstick(self, day: date, level: Level, result: DailyResult) -> None:
        with self.database.write() as connection:
            insert_new(connection, daily_yardsticks, day=day, level=level, **ledger.columns(result))
            ledger.unsettle(connection, day)

    def take_unmeasured_day(self, now: float, seconds: float) -> date | None:
        """Claim the latest day that lacks yardsticks or par. Other servers leave it alone for `seconds`."""
        due = daily_days.c.measure_at <= now
        with self.database.read() as connection:
            day: date | None = connection.scalar(select(func.max(daily_days.c.day)).where(due))
        if day is None:
            return None
        with self.database.write() as connection:
            take = update(daily_days).where(daily_days.c.day == day, due).values(measure_at=now + seconds)
            return day if connection.execute(take).rowcount else None

    def mark_measured(self, day: date) -> None:
        with self.database.write() as connection:
            connection.execute(update(daily_days).where(daily_days.c.day == day).values(measure_at=None))


def yardstick_results(connection: Connection, day: date) -> dict[Level, DailyResult]:
    query = select(*daily_yardsticks.c["level", *RESULT]).where(daily_yardsticks.c.day == day)
    return {Level(level): DailyResult(*result) for level, *result in connection.execute(query)}


def _spreads(connection: Connection, day: date) -> dict[int, list[int]]:
    group = hand_records.c.deal_number, hand_records.c.tricks
    query = select(*group, func.count()).where(hand_records.c.ranked_day == day).group_by(*group)
    found: dict[int, list[int]] = defaultdict(lambda: [0] * 14)
    for number, tricks, count in connection.execute(query):
        found[number][tricks] = count
    return found
