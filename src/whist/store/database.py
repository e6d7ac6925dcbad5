"""Connections and transactions."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from threading import Lock, local
from time import perf_counter
from typing import Any, cast

from sqlalchemy import URL, Connection, Executable, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as WaitedTooLong

CONNECTIONS = 8
WRITES_PER_CHECKPOINT = 250
DATABASE_ERRORS = (OperationalError, InterfaceError, WaitedTooLong)
"""The database is down, busy or full. Nothing is half written, and the request can be repeated."""

_WAIT_SECONDS = 10
_SHORT_WAIT_SECONDS = 0.05
_SLOW_COMMIT_SECONDS = 0.02
_INSERTS: dict[str, Callable[[Table], sqlite.Insert | postgresql.Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}


class _ThreadState(local):
    """Kept by thread: a context variable would leak into the tasks that a call starts, and their threads."""

    short_timeout_connection: Connection | None = None


class Database:
    """One SQLite file or PostgreSQL database. Open it with `whist.store.opening.open_database`."""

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
        self._write_lock, self._thread = Lock(), _ThreadState()
        self._spare_connections: dict[str, Connection] = {}
        self._writes_since_checkpoint = 0
        self.is_disk_slow = False
        """Whether SQLite's last commit waited long for the disk."""
        if self.is_sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)

    def read(self) -> AbstractContextManager[Connection]:
        """A connection on which each statement sees all that is committed."""
        connection = self._thread.short_timeout_connection
        return nullcontext(connection) if connection else self._engine.connect()

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction, which is on the disk once the block has ended without an error."""
        return self._write_sqlite() if self.is_sqlite else self._transaction("BEGIN")

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment, while others go on writing."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def short_lock_timeout(self) -> Iterator[None]:
        """In this block, SQLite raises one of DATABASE_ERRORS unless its lock is soon free.

        Only one thread may use it, since it has one connection.
        """
        self._thread.short_timeout_connection = self._spare_connection("short timeout")
        try:
            yield
        finally:
            self._thread.short_timeout_connection = None

    @property
    def driver_options(self) -> dict[str, Any]:
        """The keywords with which the driver reaches this database."""
        return {"connect_timeout": _WAIT_SECONDS, **self._engine.dialect.create_connect_args(self.url)[1]}

    def close(self) -> None:
        while self._spare_connections:
            self._spare_connections.popitem()[1].close()
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self.read() as connection:
            try:
                connection.exec_driver_sql(begin)
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @contextmanager
    def _write_sqlite(self) -> Iterator[Connection]:
        # SQLite has one writer at a time, and makes the others sleep and retry. Queueing here is quicker.
        seconds = _SHORT_WAIT_SECONDS if self._thread.short_timeout_connection else _WAIT_SECONDS
        if not self._write_lock.acquire(timeout=seconds):
            raise WaitedTooLong("the database is locked")
        try:
            self._checkpoint_if_due()
            with self._transaction("BEGIN IMMEDIATE") as connection:
                changes_before = _total_changes(connection)
                yield connection
                has_changes, commit_started = _total_changes(connection) > changes_before, perf_counter()
            if has_changes:
                self.is_disk_slow = perf_counter() - commit_started > _SLOW_COMMIT_SECONDS
        finally:
            self._write_lock.release()

    def _checkpoint_if_due(self) -> None:
        """Copy SQLite's write-ahead log into the database file, while holding the file's write lock.

        SQLite's automatic checkpoint runs without that lock. Before SQLite 3.51.3 it can lose data if
        another process commits at the same instant, which is known as the WAL-reset bug.
        """
        self._writes_since_checkpoint += 1
        if self._writes_since_checkpoint >= WRITES_PER_CHECKPOINT:
            # A connection cannot checkpoint inside its own transaction, so an empty one holds the lock.
            with self._transaction("BEGIN IMMEDIATE"):
                self._writes_since_checkpoint = 0
                self._spare_connection("checkpoint").exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()

    def _spare_connection(self, purpose: str) -> Connection:
        """An SQLite connection outside the pool, so that getting it never waits for another thread."""
        if purpose not in self._spare_connections:
            connection = self._spare_connections[purpose] = self._engine.connect()
            connection.detach()
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_SHORT_WAIT_SECONDS * 1000:.0f}")
        return self._spare_connections[purpose]


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _INSERTS[connection.dialect.name](table)


def insert_new(connection: Connection, table: Table, **row: object) -> bool:
    """Insert a row unless one of its keys is taken, and say whether it was new."""
    return connection.execute(_unless_taken(connection.dialect.name, table), row).first() is not None


@cache
def _unless_taken(dialect: str, table: Table) -> Executable:
    return _INSERTS[dialect](table).on_conflict_do_nothing().returning(*table.primary_key)


def _total_changes(connection: Connection) -> int:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection).total_changes


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # With FULL, a commit waits for the disk, so a write that has been acknowledged survives a power cut.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "wal_autocheckpoint = 0", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
