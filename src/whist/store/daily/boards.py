"""Reading the leaderboards. The work is the same however many players a board has."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, Select, func, select, true

from whist.club.daily.ranking import ALL_TIME, DailyResult, day_board, ranks, week_board, week_start
from whist.players import Level
from whist.service.daily.boards import Leaderboard, LeaderboardEntry, Total, Yardstick
from whist.store.daily import ledger
from whist.store.daily.days import yardstick_results
from whist.store.daily.schema import RESULT, daily_results, daily_yardsticks, standings
from whist.store.database import Database
from whist.store.members.schema import players

TOP = 50

_result, _standing, _yardstick = daily_results.c, standings.c, daily_yardsticks.c


@dataclass(frozen=True)
class SqlBoards:
    """Reads each leaderboard in one snapshot, since it takes several queries that must agree."""

    database: Database

    def of_day(self, day: date, player_id: int | None) -> Leaderboard:
        rows = (
            select(players.c.id, players.c.name, _result.merit, *_result[RESULT])
            .join_from(daily_results, players)
            .where(_result.day == day, _result.listed == true())
            .order_by(_result.merit.desc(), _result.points.desc(), _result.player_id.desc())
        )
        with self.database.snapshot() as connection:
            cpu = {level: (each.merit, each) for level, each in yardstick_results(connection, day).items()}
            return _read(connection, day_board(day), rows, DailyResult, cpu, player_id)

    def of_week(self, day: date, player_id: int | None) -> Leaderboard:
        monday = week_start(day)
        return self._of_days(week_board(day), monday, monday + timedelta(days=6), player_id)

    def of_all_time(self, player_id: int | None) -> Leaderboard:
        return self._of_days(ALL_TIME, date.min, date.max, player_id)

    def _of_days(self, board: str, first: date, last: date, player_id: int | None) -> Leaderboard:
        rows = (
            select(
                players.c.id, players.c.name, _standing.points.label("score"), *_standing["points", "days"]
            )
            .join_from(standings, players)
            .where(_standing.board == board)
            .order_by(_standing.points.desc(), _standing.player_id.desc())
        )
        totals = (
            select(_yardstick.level, func.sum(_yardstick.points), func.count())
            .where(_yardstick.day.between(first, last), _yardstick.points > 0)
            .group_by(_yardstick.level)
        )
        with self.database.snapshot() as connection:
            cpu = {
                Level(level): (points, Total(points, days))
                for level, points, days in connection.execute(totals)
            }
            return _read(connection, board, rows, Total, cpu, player_id)


def _read(
    connection: Connection,
    board: str,
    rows: Select[*tuple[Any, ...]],
    kind: type[DailyResult | Total],
    cpu: Mapping[Level, tuple[int, DailyResult | Total]],
    player_id: int | None,
) -> Leaderboard:
    """Build a leaderboard. Each of `rows` has a player's id, name and sort key, then the fields of `kind`."""
    field = ledger.scores(connection, board)
    rank_of = ranks(field)

    def entries(query: Select[*tuple[Any, ...]]) -> list[LeaderboardEntry]:
        found = connection.execute(query)
        return [
            LeaderboardEntry(rank_of[row[2]], row.name, row.id == player_id, kind(*row[3:])) for row in found
        ]

    own = entries(rows.where(players.c.id == player_id).order_by(None)) if player_id else []
    markers = [
        Yardstick(level, sum(count for score, count in field.items() if score >= mark), shown)
        for level, (mark, shown) in sorted(cpu.items(), key=_strength, reverse=True)
    ]
    return Leaderboard(sum(field.values()), entries(rows.limit(TOP)), own[0] if own else None, markers)


def _strength(yardstick: tuple[Level, tuple[int, object]]) -> tuple[int, int]:
    level, (mark, _) = yardstick
    return mark, list(Level).index(level)
