"""Everything stored about one player, to hand over or to delete.

Both go by the schema's foreign keys, so a new table that refers to a player or a game is covered at once.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, or_, select

from whist.club.setup import Mode
from whist.club.table import Status
from whist.store import ledger
from whist.store.notation import without_deal
from whist.store.schema import metadata
from whist.store.schema.games import events, games, seats
from whist.store.schema.players import players

Rows = list[dict[str, Any]]

_SECRET_COLUMN = "digest"


def tables_of(connection: Connection, player_id: int, mode: Mode | None = None) -> Sequence[str]:
    query = select(games.c.id).join(seats).where(seats.c.player_id == player_id)
    return connection.scalars(query.where(games.c.mode == mode) if mode else query).all()


def everything(connection: Connection, player_id: int) -> dict[str, Rows]:
    """The player's rows of each table that can have any."""
    found = {}
    for table in metadata.sorted_tables:
        if (theirs := _rows_of(table, player_id)) is not None:
            query = select(*(column for column in table.c if column.name != _SECRET_COLUMN))
            rows = connection.execute(query.where(theirs).order_by(*table.primary_key))
            found[table.name] = [dict(row) for row in rows.mappings()]
    _hide_live_deals(found[games.name], found[events.name])
    return found


def forget(connection: Connection, player_id: int) -> None:
    """Delete a player and every table that they sit at, so first vacate their seats among other people."""
    # In this order, since ending a hand locks its game and then its player.
    connection.execute(delete(games).where(_names_their_game(games.c.id, player_id)))
    ledger.set_hidden(connection, player_id, hidden=True)
    connection.execute(delete(players).where(players.c.id == player_id))


def _rows_of(table: Table, player_id: int) -> ColumnElement[bool] | None:
    """The rows that name the player or, in a table that names no players, one of their games."""

    def naming(target: Table) -> list[ColumnElement[Any]]:
        return [column for column in table.c if column is target.c.id or column.references(target.c.id)]

    tests = [column == player_id for column in naming(players)]
    tests = tests or [_names_their_game(column, player_id) for column in naming(games)]
    return or_(*tests) if tests else None


def _names_their_game(column: ColumnElement[Any], player_id: int) -> ColumnElement[bool]:
    return column.in_(select(seats.c.game_id).where(seats.c.player_id == player_id))


def _hide_live_deals(game_rows: Rows, event_rows: Rows) -> None:
    """A download must not be a way to see the other three hands."""
    live = {game["id"] for game in game_rows if game["status"] == Status.PLAYING}
    for row in reversed(event_rows):
        if row["game_id"] in live and (hidden := without_deal(row["event"])):
            row["event"] = hidden
            live.remove(row["game_id"])
