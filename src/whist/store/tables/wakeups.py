"""PostgreSQL's LISTEN and NOTIFY, by which servers tell each other that a table has changed.

They only save time: a server that misses a notification finds the change within a second by polling.
"""

import logging
from collections.abc import Callable
from threading import Event

from sqlalchemy import Connection, text

from whist.store.database import Database

_NOTIFY = text("SELECT pg_notify('whist', :news)")
_log = logging.getLogger(__name__)


def send(connection: Connection, table_id: str, version: int | None) -> None:
    """When this transaction commits, notify servers of a table's new version, or with None of a presence."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{table_id} {version or ''}"})


def listen(database: Database, on_change: Callable[[str, int | None], object], stop: Event) -> None:
    """Call `on_change` for every notification until `stop` is set, reconnecting whenever it must."""
    import psycopg

    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **database.driver_options) as connection:
                connection.execute("LISTEN whist")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        table_id, _, version = notice.payload.partition(" ")
                        on_change(table_id, int(version) if version.isdecimal() else None)
        except psycopg.Error:
            _log.warning("cannot listen for other servers; trying again")
            stop.wait(1)
