"""Loading and saving tables. A table is its log, and each version of it can be written only once."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from whist.club.setup import Mode
from whist.club.sitting import Sitter, Sitting
from whist.club.table import Table
from whist.rules.seats import Seat
from whist.store import results, wakeups
from whist.store.notation import read_event, write_event
from whist.store.schema.games import events, games, seats
from whist.store.schema.players import players

AlsoWrite = Callable[[Connection], object]

_REMEMBERED_TABLES = 3000

_SITTING = (
    select(games.c.version, games.c.waiting_since, games.c.code)
    .add_columns(seats.c.seat, players.c.id, players.c.name, seats.c.arrived_at, seats.c.present_until)
    .select_from(games.outerjoin(seats).outerjoin(players))
    .where(games.c.id == bindparam("game"))
)
_EVENTS = (
    select(events.c.event)
    .where(events.c.game_id == bindparam("game"), events.c.version.between(bindparam("a"), bindparam("z")))
    .order_by(events.c.version)
)
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("was"))
_APPEND = insert(events)


class Overtaken(Exception):
    """Somebody else changed the table first. Load it and decide again."""


class Logs:
    """Loads tables, replaying only the events that this process has not seen."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def load(self, connection: Connection, game_id: str) -> Sitting | None:
        # Taken before the query, so that it cannot be ahead of the version that the query finds.
        table = self._recent.get(game_id)
        rows = connection.execute(_SITTING, {"game": game_id}).all()
        if not rows:
            return None
        version, waiting_since, code = rows[0][:3]
        if table is None or table.version != version:
            table = self._caught_up(connection, game_id, table, version)
        sitters = {Seat(row.seat): Sitter(*row[4:]) for row in rows if row.seat}
        return Sitting(game_id, table, sitters, waiting_since, code) if table.version == version else None

    def remember(self, game_id: str, table: Table) -> None:
        """Keep a table that has been committed."""
        with self._lock:
            self._recent[game_id] = table
            self._recent.move_to_end(game_id)
            if len(self._recent) > _REMEMBERED_TABLES:
                self._recent.popitem(last=False)

    def _caught_up(self, connection: Connection, game_id: str, known: Table | None, version: int) -> Table:
        if known is None or known.version > version:
            known = Table.replay([])
        missed = connection.scalars(_EVENTS, {"game": game_id, "a": known.version + 1, "z": version})
        table = known.record(*map(read_event, missed))
        self.remember(game_id, table)
        return table


def create(connection: Connection, sitting: Sitting) -> None:
    facts = {"mode": sitting.table.setup.mode, "code": sitting.code, "created_at": sitting.waiting_since}
    connection.execute(insert(games), {"id": sitting.id, **facts, **_progress(sitting)})
    _write_seats(connection, sitting)
    _write_events(connection, sitting, since=0)


def save(connection: Connection, before: Sitting, after: Sitting) -> None:
    """Store what has happened since `before`. Raises Overtaken if that is no longer the latest version."""
    was = before.table.version
    if not connection.execute(_ADVANCE, {"game": after.id, "was": was, **_progress(after)}).rowcount:
        raise Overtaken
    _write_events(connection, after, since=was)
    if after.table.people != before.table.people:
        connection.execute(delete(seats).where(seats.c.game_id == after.id))
        _write_seats(connection, after)
    for hand in after.table.finished[len(before.table.finished) :]:
        results.record_hand(connection, after, hand)
    wakeups.send(connection, after.id, after.table.version)


def _progress(sitting: Sitting) -> dict[str, object]:
    table = sitting.table
    # A friends' table moves only while someone is looking at it, so it needs no reminder.
    cpu_owed = table.setup.mode is not Mode.FRIENDS and table.turn not in (None, *table.people)
    return {
        "version": table.version,
        "status": table.status,
        "waiting_since": sitting.waiting_since,
        "cpu_owed_since": sitting.waiting_since if cpu_owed else None,
    }


def _write_events(connection: Connection, sitting: Sitting, since: int) -> None:
    new = enumerate(sitting.table.log[since:], since + 1)
    connection.execute(
        _APPEND, [{"game_id": sitting.id, "version": n, "event": write_event(e)} for n, e in new]
    )


def _write_seats(connection: Connection, sitting: Sitting) -> None:
    for seat, sitter in sitting.sitters.items():
        times = {"arrived_at": sitter.arrived_at, "present_until": sitter.present_until}
        connection.execute(
            insert(seats), {"game_id": sitting.id, "seat": seat, "player_id": sitter.player_id, **times}
        )
