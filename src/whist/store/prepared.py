"""Statements that go straight to SQLite's driver, for the few that every card runs.

SQLAlchemy would take longer to prepare each than SQLite takes to run it. With inline calls and the timed
collector, this doubles the server's peak. On PostgreSQL they go through SQLAlchemy as usual.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError


class Prepared:
    """A statement whose values are all named parameters.

    Types are not converted: SQLite's flags are 0 or 1.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self._statement = statement
        self._text = str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))

    def rows(self, connection: Connection, **values: object) -> Sequence[Sequence[Any]]:
        if not (driver := _sqlite_of(connection)):
            return connection.execute(self._statement, values).all()
        try:
            return driver.execute(self._text, values).fetchall()
        except sqlite3.Error as error:
            raise self._as_sqlalchemys(error) from error

    def write(self, connection: Connection, *rows: Mapping[str, object]) -> int:
        """Run the statement once for each of `rows`, and return the number of rows changed."""
        if not (driver := _sqlite_of(connection)):
            return connection.execute(self._statement, rows).rowcount
        try:
            return driver.executemany(self._text, rows).rowcount
        except sqlite3.Error as error:
            raise self._as_sqlalchemys(error) from error

    def _as_sqlalchemys(self, error: sqlite3.Error) -> Exception:
        return DBAPIError.instance(self._text, None, error, sqlite3.Error)


def _sqlite_of(connection: Connection) -> sqlite3.Connection | None:
    driver = connection.connection.dbapi_connection
    return driver if isinstance(driver, sqlite3.Connection) else None
