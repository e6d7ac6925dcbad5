"""Reading and writing tables' logs. Each version of a table can be written only once."""

from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Connection, Double, bindparam, delete, func, insert, select, update

from whist.club.changes import Change
from whist.club.tables.notation import read_event, write_event
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable
from whist.club.tables.state import Table
from whist.rules.seats import Seat
from whist.service.storage import VersionConflict
from whist.store.database import insert_new
from whist.store.members.schema import players
from whist.store.prepared import Prepared
from whist.store.tables import visitors, wakeups
from whist.store.tables.schema import events, games, seats

REMEMBERED_EVENTS = 500_000

_SEATED_TABLE = Prepared(
    select(games.c.version, games.c.waiting_since, games.c.code, games.c.sealed, seats.c.seat)
    .add_columns(players.c.id, players.c.name, seats.c.arrived_at, seats.c.present_until, players.c.portrait)
    .select_from(games.outerjoin(seats).outerjoin(players))
    .where(games.c.id == bindparam("game"))
)
_EVENTS = Prepared(
    select(events.c.event)
    .where(events.c.game_id == bindparam("game"), events.c.version.between(bindparam("a"), bindparam("z")))
    .order_by(events.c.version)
)
_VERSION = select(games.c.version).where(games.c.id == bindparam("game"))
_PROGRESS = ("version", "status", "finished_hands", "waiting_since", "cpu_owed_since")
_ADVANCE = Prepared(
    update(games)
    .where(games.c.id == bindparam("game"), games.c.version == bindparam("was"))
    .values({name: bindparam(name) for name in _PROGRESS})
    .values(touched_at=func.coalesce(bindparam("touched", type_=Double), games.c.touched_at))
)
_APPEND = Prepared(insert(events))
_SEAT = Prepared(insert(seats))


class Logs:
    """Loads tables, replaying only the events that this process has not seen."""

    def __init__(self) -> None:
        # The 52 allows for the memory that the hand in play takes, which is about that of its events.
        self._recent = LRUCache[str, Table](REMEMBERED_EVENTS, lambda table: table.version + 52)
        self._lock = Lock()

    def load(self, connection: Connection, table_id: str) -> SeatedTable | None:
        # The cache is read before the query, so that it cannot be newer than the version that the query
        # finds.
        with self._lock:
            table = self._recent.get(table_id)
        rows = _SEATED_TABLE.rows(connection, game=table_id)
        if not rows:
            return None
        version, waiting_since, code, sealed = rows[0][:4]
        if table is None or table.version != version:
            table = self._caught_up(connection, table_id, table, version)
        occupants = {Seat(row[4]): SeatedPlayer(*row[5:]) for row in rows if row[4]}
        if table.version != version:
            return None
        others = visitors.load(connection, table_id) if table.format.hosted else ()
        if others and connection.scalar(_VERSION, {"game": table_id}) != version:
            # The table changed between the two queries, so someone could appear as both seated and watching.
            return self.load(connection, table_id)
        return SeatedTable(table_id, table, occupants, waiting_since, code, bool(sealed), others)

    def remember(self, table_id: str, table: Table) -> None:
        """Cache a table that has been committed."""
        with self._lock:
            self._recent[table_id] = table

    def _caught_up(self, connection: Connection, table_id: str, known: Table | None, version: int) -> Table:
        if known is None or known.version > version:
            known = Table.replay([])
        missed = _EVENTS.rows(connection, game=table_id, a=known.version + 1, z=version)
        table = known.record(*(read_event(text) for (text,) in missed))
        self.remember(table_id, table)
        return table


def create(connection: Connection, seated: SeatedTable) -> None:
    now = seated.waiting_since
    facts = {"mode": seated.table.setup.mode, "code": seated.code, "created_at": now, "touched_at": now}
    if not insert_new(connection, games, id=seated.id, sealed=seated.sealed, **facts, **_progress(seated)):
        raise VersionConflict
    _write_seats(connection, seated)
    _write_events(connection, seated, since=0)


def append(connection: Connection, change: Change) -> None:
    before, after = change.before, change.after
    was, touched = before.table.version, after.waiting_since if change.by_person else None
    if not _ADVANCE.write(connection, {"game": after.id, "was": was, "touched": touched, **_progress(after)}):
        raise VersionConflict
    _write_events(connection, after, since=was)
    if after.occupants != before.occupants:
        connection.execute(delete(seats).where(seats.c.game_id == after.id))
        _write_seats(connection, after)
    if after.visitors != before.visitors:
        visitors.write(connection, after)
    wakeups.send(connection, after.id, after.table.version)


def _progress(seated: SeatedTable) -> dict[str, object]:
    return {
        "version": seated.table.version,
        "status": seated.table.status,
        "finished_hands": len(seated.table.finished),
        "waiting_since": seated.waiting_since,
        "cpu_owed_since": seated.waiting_since if seated.is_owed_a_card else None,
    }


def _write_events(connection: Connection, seated: SeatedTable, since: int) -> None:
    new = enumerate(seated.table.log[since:], since + 1)
    _APPEND.write(
        connection, *[{"game_id": seated.id, "version": n, "event": write_event(e)} for n, e in new]
    )


def _write_seats(connection: Connection, seated: SeatedTable) -> None:
    for seat, occupant in seated.occupants.items():
        times = {"arrived_at": occupant.arrived_at, "present_until": occupant.present_until}
        _SEAT.write(
            connection, {"game_id": seated.id, "seat": seat, "player_id": occupant.player_id, **times}
        )
