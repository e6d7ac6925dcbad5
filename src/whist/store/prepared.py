"""The few statements that every card runs. SQLAlchemy would take longer over each than SQLite does."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError


class Prepared:
    """Every value must be a named parameter. None is converted, so SQLite gives a flag as 0 or 1."""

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
        """Run it with each of `rows`, and count the rows that it changed."""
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
