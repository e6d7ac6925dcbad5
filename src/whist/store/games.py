"""Finding tables, noting who is at them, and clearing away those that nobody came to."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from whist.club.setup import Mode
from whist.club.sitting import DEPARTED, Sitter
from whist.club.table import Status
from whist.store import wakeups
from whist.store.schema.games import games, seats

_DAY = 24 * 60 * 60
UNSTARTED_TABLE_SECONDS = _DAY
CODE_SECONDS = 30 * _DAY
_IDS_PER_QUERY = 2000


def latest(connection: Connection, player_id: int, mode: Mode) -> str | None:
    """The player's newest table of this kind, leaving out those that they said goodbye to."""
    found: str | None = connection.scalar(
        select(games.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id, games.c.mode == mode, seats.c.present_until != DEPARTED)
        .order_by(games.c.created_at.desc())
        .limit(1)
    )
    return found


def with_code(connection: Connection, code: str) -> str | None:
    found: str | None = connection.scalar(select(games.c.id).where(games.c.code == code))
    return found


def owed_a_card(connection: Connection, since_before: float) -> Sequence[str]:
    """The tables that have been waiting for a CPU player since before that time, longest first."""
    owed = games.c.cpu_owed_since
    return connection.scalars(select(games.c.id).where(owed < since_before).order_by(owed).limit(500)).all()


def versions(connection: Connection, game_ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(game_ids), _IDS_PER_QUERY):
        some = games.c.id.in_(game_ids[start : start + _IDS_PER_QUERY])
        found.update(
            (row.id, row.version)
            for row in connection.execute(select(games.c.id, games.c.version).where(some))
        )
    return found


def note_presence(connection: Connection, game_id: str, sitter: Sitter, *, is_news: bool) -> None:
    """Store a sitter's times. If they have just come or gone, the other servers hear of it."""
    connection.execute(
        update(seats)
        .where(seats.c.game_id == game_id, seats.c.player_id == sitter.player_id)
        .values(arrived_at=sitter.arrived_at, present_until=sitter.present_until)
    )
    if is_news:
        wakeups.send(connection, game_id, None)


def expire(connection: Connection, now: float) -> int:
    """Delete abandoned tables that never started, and count them. Others only lose their codes."""
    unstarted = _abandoned(now - UNSTARTED_TABLE_SECONDS) & (games.c.status == Status.WAITING)
    deleted = connection.execute(delete(games).where(unstarted)).rowcount
    connection.execute(update(games).where(_abandoned(now - CODE_SECONDS)).values(code=None))
    return deleted


def _abandoned(since: float) -> ColumnElement[bool]:
    visited = exists().where(seats.c.game_id == games.c.id, seats.c.present_until > since)
    # A comparison, unlike IS NOT NULL, lets SQLite use the index and pass over every solo game.
    return (games.c.code > "") & (games.c.waiting_since < since) & ~visited
