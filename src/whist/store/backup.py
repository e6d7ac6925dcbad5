"""Backups. A backup is an ordinary SQLite file, whichever kind of database it was taken from."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, delete, func, insert, select

from whist.rules.errors import WhistError
from whist.store.database import Database
from whist.store.members.schema import players
from whist.store.opening import (
    DamagedDatabase,
    UnusableDatabase,
    check_file,
    explain_errors,
    migrate,
    name_of,
    open_database,
    parse,
    sqlite_address,
)
from whist.store.schema import metadata

_ROWS_AT_ONCE = 5000


def back_up(database: Database, file: Path) -> int:
    """Copy a consistent snapshot to a new file, while play goes on. Returns the number of rows."""
    if file.exists():
        raise WhistError(f"{file} already exists: a backup never overwrites a file")
    if not file.parent.is_dir():
        raise WhistError(f"there is no folder {file.parent}")
    return _copy_to_new_file(database, file)


def restore(file: Path, address: str) -> int:
    """Fill a database that has no players from a backup of any release. Returns the number of rows.

    A failure leaves an existing database as it was, and creates no new one.
    """
    url = parse(address)
    with (
        TemporaryDirectory() as folder,
        closing(_open_copy(file, Path(folder, file.name))) as backup,
        explain_errors(url),
    ):
        if url.get_backend_name() == "sqlite":
            if not Path(str(url.database)).exists():
                return _copy_to_new_file(backup, Path(str(url.database)))
            check_file(url, create=False)
        with closing(Database(url)) as target:
            return _copy(backup, target)


def _open_copy(file: Path, draft: Path) -> Database:
    """Open a copy of the backup, because opening may migrate it and the original must not change."""
    if not shutil.copyfile(file, draft).stat().st_size:
        raise WhistError(f"{file} is empty, so it is not a backup")
    if Path(f"{file}-wal").exists():
        raise WhistError(f"{file} is a database in use: take a backup of it, and restore that")
    try:
        return open_database(sqlite_address(draft))
    except DamagedDatabase:
        raise UnusableDatabase(
            f"{file} is not a whole backup. If it is compressed, unpack it first"
        ) from None
    except UnusableDatabase as error:
        raise UnusableDatabase(str(error).replace(str(draft), str(file))) from None


def _copy_to_new_file(source: Database, file: Path) -> int:
    """Copy into a temporary file and then rename it, so that `file` is never seen half written."""
    with TemporaryDirectory(dir=next(folder for folder in file.parents if folder.is_dir())) as aside:
        draft = Path(aside, file.name)
        with closing(open_database(sqlite_address(draft))) as copy:
            rows = _copy(source, copy)
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.rename(file)
    return rows


def _copy(source: Database, target: Database) -> int:
    rows = 0
    with explain_errors(target.url), target.write() as writing:
        migrate(target, writing)
        if writing.scalar(select(players.c.id).limit(1)) is not None:
            raise WhistError(f"{name_of(target.url)} already has players: restore into a new database")
        for table in reversed(metadata.sorted_tables):
            writing.execute(delete(table))
        with source.snapshot() as reading:
            for table in metadata.sorted_tables:
                found = reading.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
                for some in found.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
                    rows += len(some)
        if not target.is_sqlite:
            _advance_sequences(writing)
    return rows


def _advance_sequences(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
