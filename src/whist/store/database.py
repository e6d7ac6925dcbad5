"""Connections and transactions."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, cached_property
from threading import Lock, local
from typing import Any

from sqlalchemy import URL, Connection, Executable, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as WaitedTooLong

CONNECTIONS = 8
TROUBLE = (OperationalError, InterfaceError, WaitedTooLong)
"""The database is down, busy or full. Nothing is half written, and the request can be repeated."""

_WAIT_SECONDS = 10
_BRIEF_WAIT_SECONDS = 0.05
_INSERTS: dict[str, Callable[[Table], sqlite.Insert | postgresql.Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}


class _InHand(local):
    """By thread. A context variable would pass to the tasks that a call starts, and on to their threads."""

    connection: Connection | None = None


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
        self._writer, self._in_hand = Lock(), _InHand()
        if self.is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)

    def read(self) -> AbstractContextManager[Connection]:
        """A connection on which each statement sees all that is committed."""
        connection = self._in_hand.connection
        return nullcontext(connection) if connection else self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, which is committed once the block has ended without an error."""
        with self._turn_to_write(), self.read() as connection:
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment, while others go on writing."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def impatiently(self) -> Iterator[None]:
        """For SQLite, and one thread only: in this block, a lock that is not soon free is TROUBLE."""
        self._in_hand.connection = self._impatient
        try:
            yield
        finally:
            self._in_hand.connection = None

    @property
    def driver_options(self) -> dict[str, Any]:
        """The keywords with which the driver reaches this database."""
        return {"connect_timeout": _WAIT_SECONDS, **self._engine.dialect.create_connect_args(self.url)[1]}

    def close(self) -> None:
        if "_impatient" in vars(self):
            vars(self).pop("_impatient").close()
        self._engine.dispose()

    @cached_property
    def _impatient(self) -> Connection:
        connection = self._engine.connect()
        connection.detach()
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_BRIEF_WAIT_SECONDS * 1000:.0f}")
        return connection

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer at a time, and makes the others sleep and retry. A queue is quicker."""
        seconds = _BRIEF_WAIT_SECONDS if self._in_hand.connection else _WAIT_SECONDS
        if self.is_sqlite and not self._writer.acquire(timeout=seconds):
            raise WaitedTooLong("the database is locked")
        try:
            yield
        finally:
            if self.is_sqlite:
                self._writer.release()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _INSERTS[connection.dialect.name](table)


def insert_new(connection: Connection, table: Table, **row: object) -> bool:
    """Insert a row unless one of its keys is taken, and say whether it was new."""
    return connection.execute(_unless_taken(connection.dialect.name, table), row).first() is not None


@cache
def _unless_taken(dialect: str, table: Table) -> Executable:
    return _INSERTS[dialect](table).on_conflict_do_nothing().returning(*table.primary_key)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # NORMAL survives any crash of the program. FULL would survive a power cut too, but makes every table
    # queue for the disk.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
