"""Opening a database. One that cannot be used is refused without being changed, and any other is migrated."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from whist.rules.errors import WhistError
from whist.store import migrations
from whist.store.database import Database

# A larger file is not checked for damage, because reading all of it would delay the start.
_CHECKED_WHOLE_BYTES = 50_000_000
_OLDEST_SQLITE = (3, 35)
_MIGRATION_LOCK = int.from_bytes(b"whist")


class UnusableDatabase(WhistError):
    pass


class DamagedDatabase(UnusableDatabase):
    pass


def open_database(address: str, *, create: bool = True) -> Database:
    """The database at `sqlite:///FILE` or `postgresql://…`, with today's schema. Raises UnusableDatabase."""
    url = parse(address)
    with explain_errors(url):
        if url.get_backend_name() == "sqlite":
            check_file(url, create)
        database = Database(url)
        try:
            with database.write() as connection:
                migrate(database, connection)
        except BaseException:
            database.close()
            raise
    return database


def sqlite_address(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


@contextmanager
def explain_errors(url: URL) -> Iterator[None]:
    """Turn a driver's error into one sentence, which names the database and not its password."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "psycopg":
            raise
        raise UnusableDatabase(
            "PostgreSQL needs its driver: install Whist Club with its postgresql extra"
        ) from None
    except DBAPIError as error:
        raise _refusal(url, f"cannot be used: {str(error.orig).splitlines()[0]}") from None
    except OSError as error:
        raise _refusal(url, f"cannot be written: {error.strerror}") from None


def parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise UnusableDatabase("the database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME")


def check_file(url: URL, create: bool) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found = sqlite3.sqlite_version
        raise UnusableDatabase(
            f"this Python has SQLite {found}, and 3.35 is needed: use a newer one, or PostgreSQL"
        )
    path = Path(str(url.database))
    if not create and not path.exists():
        raise UnusableDatabase(f"there is no database at {path}")
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise _refusal(url, "is a folder, not a file")
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise _refusal(url, "cannot be written: check its permissions and its folder's")
    if not path.exists():
        # Only its owner may read it, because it will hold hidden cards and the Daily's secret.
        path.touch(mode=0o600)
    elif path.stat().st_size:
        _check_contents(url, path)


def _check_contents(url: URL, path: Path) -> None:
    # Even a read-only connection leaves files beside a database, unless it is opened as immutable.
    in_use = any(Path(f"{path}-{suffix}").exists() for suffix in ("wal", "journal"))
    uri = f"{path.as_uri()}?{'mode=ro' if in_use else 'immutable=1'}"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if path.stat().st_size <= _CHECKED_WHOLE_BYTES:
                [(verdict,)] = connection.execute("PRAGMA quick_check(1)")
                if verdict != "ok":
                    raise sqlite3.DatabaseError("its pages do not fit together")
            if "alembic_version" in tables:
                for (revision,) in connection.execute("SELECT version_num FROM alembic_version"):
                    _check_revision(url, revision)
            elif tables:
                raise _refusal(url, "belongs to another program")
    except sqlite3.OperationalError as error:
        raise _refusal(url, f"cannot be read: {error}") from None
    except sqlite3.DatabaseError as error:
        advice = f"is damaged ({error}): restore a backup, or move it aside"
        raise DamagedDatabase(str(_refusal(url, advice))) from None


def _check_revision(url: URL, revision: str | None) -> None:
    if revision is not None and revision not in migrations.REVISIONS:
        raise _refusal(url, "was written by a newer Whist Club: upgrade to open it")


def migrate(database: Database, connection: Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    if not database.is_sqlite:
        # The lock is for several servers that start at once.
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    revision = _revision(connection)
    _check_revision(database.url, revision)
    if revision != migrations.REVISIONS[-1]:
        migrations.upgrade(connection)


def name_of(url: URL) -> str:
    """The file, or the address without its password."""
    shown = url.set(drivername=url.get_backend_name(), query={})
    return str(url.database) if shown.drivername == "sqlite" else shown.render_as_string()


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _refusal(url: URL, problem: str) -> UnusableDatabase:
    return UnusableDatabase(f"the database {name_of(url)} {problem}. It has not been changed.")
