import os
import sqlite3
from contextlib import closing

import pytest

from whist.store.opening import UnusableDatabase, open_database


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "club" / "whist.db"
    open_database(f"sqlite:///{path}").close()
    return path


def alter(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute(statement)


def assert_refused_untouched(file, cause):
    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    with pytest.raises(UnusableDatabase, match=cause) as refusal:
        open_database(f"sqlite:///{file}")
    assert str(file) in str(refusal.value)
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary" * 50,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9000] + b"\xff" * 9000,
    ],
    ids=["not SQLite", "cut short", "overwritten"],
)
def test_a_damaged_file_is_refused(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert_refused_untouched(file, "is damaged")


def test_a_newer_file_is_refused(file):
    alter(file, "UPDATE alembic_version SET version_num = '9999'")
    assert_refused_untouched(file, "newer Whist Club")


def test_another_programs_file_is_refused(tmp_path):
    alter(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    assert_refused_untouched(tmp_path / "recipes.db", "another program")


def test_an_unwritable_file_is_refused(file, monkeypatch):
    # Permissions mean nothing to root, whom tests may run as.
    monkeypatch.setattr(os, "access", lambda path, _: path != file)
    assert_refused_untouched(file, "cannot be written")


def test_a_place_where_no_file_can_be_is_refused(file):
    with pytest.raises(UnusableDatabase, match="is a folder"):
        open_database(f"sqlite:///{file.parent}")
    with pytest.raises(UnusableDatabase, match="cannot be written"):
        open_database(f"sqlite:///{file}/inside.db")


@pytest.mark.parametrize("address", ["whist.db", "mysql://host/name", "sqlite://", "sqlite:///:memory:"])
def test_other_addresses_are_refused(address):
    with pytest.raises(UnusableDatabase, match="must be given as"):
        open_database(address)


def test_a_newer_database_of_either_kind_is_refused(database, database_url):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer Whist Club"):
        open_database(database_url)


def test_a_sqlite_that_could_make_no_player_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UnusableDatabase, match=r"3\.35 is needed"):
        open_database(f"sqlite:///{tmp_path}/whist.db")
