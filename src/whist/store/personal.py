"""Everything stored about one player, to download or to delete.

Both follow the schema's foreign keys, so a new table that refers to a player or a game is covered at once.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TextIO

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, exists, func, or_, select

from whist.club.history import own_hands
from whist.club.members.member import Member
from whist.club.tables.notation import without_cards
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.service.storage import VersionConflict
from whist.store.circles import circles
from whist.store.daily import ledger
from whist.store.database import Database
from whist.store.drives import drives
from whist.store.members.schema import credentials, players
from whist.store.schema import metadata
from whist.store.tables.logs import Logs
from whist.store.tables.schema import events, games, guests, seats
from whist.store.tables.tables import ever_seated, tables_of

_SECRET_COLUMNS = ("digest", "secret")
_PROGRESS_TABLES = ("hand_records", "progress_marks", "circle_members", "drives", "drive_entrants")
_json = partial(json.dumps, ensure_ascii=False, default=str)


@dataclass(frozen=True)
class SqlPersonalData:
    database: Database

    def shared_tables(self, player_id: int) -> Sequence[str]:
        with self.database.read() as connection:
            return connection.scalars(_shared_tables(player_id)).all()

    def has_rows(self, player_id: int) -> bool:
        return self._is_named_in(player_id, metadata.tables.keys() - {credentials.name})

    def has_progress(self, player_id: int) -> bool:
        return self._is_named_in(player_id, _PROGRESS_TABLES)

    def by_games_played(self) -> list[tuple[Member, int]]:
        count = select(func.count()).where(seats.c.player_id == players.c.id).scalar_subquery().label("games")
        query = select(count, *players.c["id", "name", "portrait", "created_at"])
        with self.database.read() as connection:
            rows = connection.execute(query.order_by(count.desc(), players.c.id))
            return [(Member(*row[1:]), row.games) for row in rows]

    def export(self, player_id: int, file: TextIO) -> None:
        """Write the player's rows as one JSON object, keyed by SQL table. Streaming saves memory."""
        personal = [
            (each, test)
            for each in metadata.sorted_tables
            if (test := _players_rows(each, player_id)) is not None
        ]
        with self.database.snapshot() as connection:
            for place, (table, test) in enumerate(personal):
                file.write(f"{',' if place else '{'}{_json(table.name)}:[")
                rows = _rows(connection, table, test)
                rows = _without_live_cards(connection, player_id, rows) if table is events else rows
                rows = map(drives.without_sealed_tricks, rows) if table.name == "drives" else rows
                file.writelines(f"{',' if number else ''}{_json(row)}" for number, row in enumerate(rows))
                file.write("]")
        file.write("}")

    def delete(self, player_id: int) -> None:
        # Locks are taken in the order that play takes them: drives, games, the ledger, the player.
        # After that nobody can join these tables, nor the player another, so the check holds until the end.
        with self.database.write() as connection:
            circles.withdraw(connection, player_id)
            drives.withdraw(connection, player_id)
            connection.execute(tables_of(player_id).order_by(games.c.id).with_for_update(of=games)).all()
            ledger.set_hidden(connection, player_id, hidden=True)
            connection.execute(select(players.c.id).filter_by(id=player_id).with_for_update()).all()
            if connection.scalar(_shared_tables(player_id).limit(1)):
                raise VersionConflict
            theirs = _is_players_game(games.c.id, player_id)
            connection.execute(delete(games).where(theirs, ~_is_shared(player_id)))
            connection.execute(delete(players).filter_by(id=player_id))

    def _is_named_in(self, player_id: int, table_names: Iterable[str]) -> bool:
        columns = (column for name in sorted(table_names) for column in metadata.tables[name].c)
        tests = [exists().where(column == player_id) for column in columns if column.references(players.c.id)]
        with self.database.read() as connection:
            return bool(connection.scalar(select(or_(*tests))))


def _shared_tables(player_id: int) -> Select[str]:
    return tables_of(player_id).where(_is_shared(player_id))


def _is_shared(player_id: int) -> ColumnElement[bool]:
    """Whether someone else has a seat at a table or had one, or a drive still needs its result."""
    other = seats.alias()
    former = guests.c.game_id == games.c.id, guests.c.player_id != player_id, guests.c.stints.is_not(None)
    seated = exists().where(other.c.game_id == games.c.id, other.c.player_id != player_id)
    in_drive = (games.c.mode == Mode.DRIVE) & drives.goes_on_without(player_id)
    return seated | exists().where(*former) | in_drive


def _players_rows(table: Table, player_id: int) -> ColumnElement[bool] | None:
    """A filter for the rows that refer to the player or, failing such a column, to one of their games."""

    def naming(target: Table) -> list[ColumnElement[Any]]:
        return [column for column in table.c if column is target.c.id or column.references(target.c.id)]

    tests = [column == player_id for column in naming(players)]
    tests = tests or [_is_players_game(column, player_id) for column in naming(games)]
    return or_(*tests) if tests else None


def _is_players_game(column: ColumnElement[Any], player_id: int) -> ColumnElement[bool]:
    return column.in_(ever_seated(player_id))


def _rows(connection: Connection, table: Table, test: ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    query = select(*(column for column in table.c if column.name not in _SECRET_COLUMNS)).where(test)
    found = connection.execute(query.order_by(*table.primary_key), execution_options={"yield_per": 1000})
    return map(dict, found.mappings())


def _own_versions(connection: Connection, table_id: str, player_id: int) -> set[int]:
    """The versions of a table's log that belong to the player's own finished hands."""
    seated = Logs().load(connection, table_id)
    assert seated is not None, "the snapshot holds the table of each of its guests"
    ends = [0, *(hand.version for hand in seated.table.finished)]
    hands = own_hands(seated, player_id, seated.table.finished)
    return {version for hand in hands for version in range(ends[hand.number - 1] + 1, hand.version + 1)}


def _without_live_cards(
    connection: Connection, player_id: int, rows: Iterator[dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    """Remove the cards from a live table's last deal and setup, or a download would show the other hands.

    The log of a sealed hand is left out altogether, since its plays reveal the deal.
    """
    live = events.c.game_id.in_(tables_of(player_id).where(games.c.status == Status.PLAYING))
    deals = select(events.c.game_id, func.max(events.c.version)).where(live, events.c.event.like('["dealt"%'))
    last_deal = dict(connection.execute(deals.group_by(events.c.game_id)).all())
    sealed = set(connection.scalars(tables_of(player_id).where(games.c.sealed)))
    visited = connection.scalars(select(guests.c.game_id).filter_by(player_id=player_id)).all()
    own = {table_id: _own_versions(connection, table_id, player_id) for table_id in visited}
    for row in rows:
        if row["game_id"] in sealed or (row["game_id"] in own and row["version"] not in own[row["game_id"]]):
            continue
        is_secret = row["game_id"] in last_deal and row["version"] in (1, last_deal[row["game_id"]])
        yield row | {"event": without_cards(row["event"])} if is_secret else row
