"""Reading the leaderboards. The work is the same however many players a board has.

A board takes several queries, which must all see one moment: give these a `Database.snapshot`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, Select, select, true

from whist.club.ranking import ALL_TIME, Result, day_board, ranks, week_board, week_start
from whist.players import Level
from whist.store import ledger, yardsticks
from whist.store.schema.players import players
from whist.store.schema.results import RESULT, daily_results, standings

TOP = 50

_result, _standing = daily_results.c, standings.c


@dataclass(frozen=True, slots=True)
class Total:
    """Placing points, and the number of Dailies that earned them."""

    points: int
    days: int


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    name: str
    you: bool
    score: Result | Total | None


@dataclass(frozen=True, slots=True)
class Yardstick:
    """A CPU player in the player's seat. It takes no rank from a person."""

    level: Level
    after: int
    """How many people did at least as well."""
    score: Result | Total | None


@dataclass(frozen=True, slots=True)
class Board:
    players: int
    entries: list[Entry]
    """The top of the board."""
    you: Entry | None
    yardsticks: list[Yardstick]
    """Those that have finished, best first."""

    def veiled(self) -> Board:
        """The order without the scores."""
        entries = [replace(entry, score=None) for entry in self.entries]
        return replace(self, entries=entries, yardsticks=[replace(y, score=None) for y in self.yardsticks])


def of_day(connection: Connection, day: date, player_id: int | None) -> Board:
    rows = (
        select(players.c.id, players.c.name, _result.merit, *_result[RESULT])
        .join_from(daily_results, players)
        .where(_result.day == day, _result.listed == true())
        .order_by(_result.merit.desc(), _result.points.desc(), _result.player_id.desc())
    )
    cpu = {level: (result.merit, result) for level, result in yardsticks.results(connection, day).items()}
    return _read(connection, day_board(day), rows, Result, cpu, player_id)


def of_week(connection: Connection, day: date, player_id: int | None) -> Board:
    monday = week_start(day)
    return _of_days(connection, week_board(day), monday, monday + timedelta(days=6), player_id)


def of_all_time(connection: Connection, player_id: int | None) -> Board:
    return _of_days(connection, ALL_TIME, date.min, date.max, player_id)


def _of_days(connection: Connection, board: str, first: date, last: date, player_id: int | None) -> Board:
    rows = (
        select(
            players.c.id, players.c.name, _standing.points.label("score"), _standing.points, _standing.days
        )
        .join_from(standings, players)
        .where(_standing.board == board)
        .order_by(_standing.points.desc(), _standing.player_id.desc())
    )
    totals = yardsticks.totals(connection, first, last)
    cpu = {level: (points, Total(points, days)) for level, (points, days) in totals.items()}
    return _read(connection, board, rows, Total, cpu, player_id)


def _read(
    connection: Connection,
    board: str,
    rows: Select[*tuple[Any, ...]],
    kind: type[Result | Total],
    cpu: Mapping[Level, tuple[int, Result | Total]],
    player_id: int | None,
) -> Board:
    """`rows` gives, best first, a player's id and name, the number that ranks them, and a `kind`'s fields."""
    field = ledger.scores(connection, board)
    rank_of = ranks(field)

    def entries(query: Select[*tuple[Any, ...]]) -> list[Entry]:
        found = connection.execute(query)
        return [Entry(rank_of[row[2]], row.name, row.id == player_id, kind(*row[3:])) for row in found]

    own = entries(rows.where(players.c.id == player_id).order_by(None)) if player_id else []
    markers = [
        Yardstick(level, sum(count for score, count in field.items() if score >= mark), shown)
        for level, (mark, shown) in sorted(cpu.items(), key=_strength, reverse=True)
    ]
    return Board(sum(field.values()), entries(rows.limit(TOP)), own[0] if own else None, markers)


def _strength(yardstick: tuple[Level, tuple[int, object]]) -> tuple[int, int]:
    level, (mark, _) = yardstick
    return mark, list(Level).index(level)
