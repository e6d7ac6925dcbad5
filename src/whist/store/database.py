"""Connections and transactions."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock

from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite

CONNECTIONS = 8
_WAIT_SECONDS = 10


class Database:
    """One SQLite file or PostgreSQL database. `whist.store.opening.open_database` gives a checked one."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=CONNECTIONS,
            pool_timeout=_WAIT_SECONDS,
            hide_parameters=True,
            connect_args={"timeout" if self.is_sqlite else "connect_timeout": _WAIT_SECONDS},
        )
        # SQLite has one writer at a time, and makes the others sleep and retry. A queue is quicker.
        self._writers: AbstractContextManager[object] = Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)

    def read(self) -> Connection:
        """A connection, for use in `with`, on which each statement sees all that is committed."""
        return self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, which is committed once the block has ended without an error."""
        with self._writers, self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment, while others go on writing."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def close(self) -> None:
        self._engine.dispose()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # NORMAL survives any crash of the program. FULL would survive a power cut too, but makes every table
    # queue for the disk.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
