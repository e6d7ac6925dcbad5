"""Storing and finding tables, and deleting those that were never played."""

from collections.abc import Callable, Sequence

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    Select,
    delete,
    exists,
    select,
    tuple_,
    update,
)

from whist.club.changes import Change
from whist.club.tables.seated_table import DEPARTED, SeatedPlayer, SeatedTable, TableVisitor, VisitorStatus
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.store.database import Database
from whist.store.tables import logs, wakeups
from whist.store.tables.schema import games, guests, seats

_DAY = 24 * 60 * 60
UNSTARTED_TABLE_SECONDS = _DAY
CODE_SECONDS = 30 * _DAY
_IDS_PER_QUERY = 2000


class SqlTables:
    """The TableStore in SQL. `count` updates statistics and leaderboards in each change's transaction."""

    def __init__(self, database: Database, count: Callable[[Connection, Change], None]) -> None:
        self._database, self._count, self._logs = database, count, logs.Logs()

    def load(self, table_id: str) -> SeatedTable | None:
        with self._database.read() as connection:
            return self._logs.load(connection, table_id)

    def create(self, seated: SeatedTable) -> None:
        with self._database.write() as connection:
            logs.create(connection, seated)
        self._logs.remember(seated.id, seated.table)

    def save(self, change: Change) -> None:
        with self._database.write() as connection:
            logs.append(connection, change)
            self._count(connection, change)
        self._logs.remember(change.after.id, change.after.table)

    def save_heartbeat(self, table_id: str, occupant: SeatedPlayer, *, notify: bool) -> None:
        rows = guests if isinstance(occupant, TableVisitor) else seats
        theirs = update(rows).filter_by(game_id=table_id, player_id=occupant.player_id)
        with self._database.write() as connection:
            connection.execute(
                theirs.values(arrived_at=occupant.arrived_at, present_until=occupant.present_until)
            )
            if notify:
                wakeups.send(connection, table_id, None)

    def with_code(self, code: str) -> str | None:
        return next(iter(self._ids(select(games.c.id).where(games.c.code == code))), None)

    def latest(self, player_id: int, mode: Mode, most: int, *, unfinished: bool) -> Sequence[str]:
        query = tables_of(player_id).where(games.c.mode == mode, seats.c.present_until != DEPARTED)
        query = query.where(games.c.status != Status.GAME_OVER) if unfinished else query
        return self._ids(query.order_by(games.c.touched_at.desc(), games.c.created_at.desc()).limit(most))

    def watched(self, player_id: int, now: float) -> str | None:
        """The table that a player was last watching, if anything has happened at it in the past day."""
        watches = guests.c.standing.in_([status for status in VisitorStatus if status.watches])
        query = select(games.c.id).join(guests).where(guests.c.player_id == player_id, watches)
        recent = query.where(games.c.waiting_since > now - _DAY).order_by(games.c.waiting_since.desc())
        return next(iter(self._ids(recent.limit(1))), None)

    def played(self, player_id: int, before: str | None, most: int) -> Sequence[str]:
        order, query = (
            (games.c.waiting_since, games.c.id),
            select(games.c.id).where(games.c.id.in_(ever_seated(player_id)), games.c.finished_hands > 0),
        )
        if before is not None:
            last = games.alias()
            last_played = select(last.c.waiting_since).where(last.c.id == before).scalar_subquery()
            query = query.where(tuple_(*order) < tuple_(last_played, before))
        return self._ids(query.order_by(*(column.desc() for column in order)).limit(most))

    def owed_a_card(self, since_before: float) -> Sequence[str]:
        """The ids of the tables that have waited for a CPU card since before that time, longest first."""
        owed = games.c.cpu_owed_since
        return self._ids(select(games.c.id).where(owed < since_before).order_by(owed).limit(500))

    def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._database.read() as connection:
            for start in range(0, len(table_ids), _IDS_PER_QUERY):
                some = games.c.id.in_(table_ids[start : start + _IDS_PER_QUERY])
                found |= dict(connection.execute(select(games.c.id, games.c.version).where(some)).all())
        return found

    def expire(self, now: float) -> int:
        """Delete abandoned tables that never started, and return how many.

        Started ones lose only their codes.
        """
        unstarted = _abandoned(now - UNSTARTED_TABLE_SECONDS) & (games.c.status == Status.WAITING)
        with self._database.write() as connection:
            deleted = connection.execute(delete(games).where(unstarted)).rowcount
            connection.execute(update(games).where(_abandoned(now - CODE_SECONDS)).values(code=None))
        return deleted

    def _ids(self, query: Select[str]) -> Sequence[str]:
        with self._database.read() as connection:
            return connection.scalars(query).all()


def tables_of(player_id: int) -> Select[str]:
    return select(games.c.id).join(seats).where(seats.c.player_id == player_id)


def ever_seated(player_id: int) -> CompoundSelect[str]:
    """The ids of the tables where the player has a seat, or had one."""
    former = select(guests.c.game_id).where(guests.c.player_id == player_id, guests.c.stints.is_not(None))
    return select(seats.c.game_id).filter_by(player_id=player_id).union_all(former)


def _abandoned(since: float) -> ColumnElement[bool]:
    visited = exists().where(seats.c.game_id == games.c.id, seats.c.present_until > since)
    # A comparison, unlike IS NOT NULL, lets SQLite use the index and pass over every solo game.
    return (games.c.code > "") & (games.c.waiting_since < since) & ~visited
