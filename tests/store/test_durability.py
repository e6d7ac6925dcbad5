"""SQLite keeps what it has acknowledged, and checkpoints only while nobody else can commit."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import event

from whist.store import database as module
from whist.store.constants import random_constant
from whist.store.opening import open_database, sqlite_address


@pytest.fixture
def file(tmp_path):
    return tmp_path / "whist.db"


@pytest.fixture
def sqlite(file):
    with closing(open_database(sqlite_address(file))) as database:
        yield database


def test_every_connection_waits_for_the_disk_and_none_checkpoints_by_itself(sqlite):
    def pragmas():
        with sqlite.read() as connection:
            names = "synchronous", "wal_autocheckpoint"
            return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    full = 2
    assert pragmas() == [full, 0]
    with sqlite.short_lock_timeout():
        assert pragmas() == [full, 0]


def test_no_other_process_can_write_during_a_checkpoint(sqlite, file, monkeypatch):
    monkeypatch.setattr(module, "WRITES_PER_CHECKPOINT", 5)
    refusals = []

    @event.listens_for(sqlite._engine, "before_cursor_execute")
    def try_to_write(connection, cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as other, pytest.raises(sqlite3.Error) as refusal:
                other.execute("BEGIN IMMEDIATE")
            refusals.append(str(refusal.value))

    for number in range(10):
        random_constant(sqlite, f"name {number}", 4)
    assert refusals == ["database is locked"] * 2


def test_the_write_ahead_log_stops_growing(sqlite, file, monkeypatch):
    monkeypatch.setattr(module, "WRITES_PER_CHECKPOINT", 5)
    log, numbers = file.with_name("whist.db-wal"), count()

    def size_after(writes):
        for _ in range(writes):
            random_constant(sqlite, f"name {next(numbers)}", 4)
        return log.stat().st_size

    assert size_after(10) == size_after(100)


def test_a_slow_commit_is_noticed_until_a_quick_one_that_also_wrote(sqlite, monkeypatch):
    monkeypatch.setattr(module, "perf_counter", count().__next__)
    random_constant(sqlite, "first", 4)
    assert sqlite.is_disk_slow
    monkeypatch.setattr(module, "perf_counter", lambda: 0)
    random_constant(sqlite, "first", 4)
    assert sqlite.is_disk_slow
    random_constant(sqlite, "second", 4)
    assert not sqlite.is_disk_slow
