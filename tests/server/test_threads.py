"""The event loop makes a call itself only while SQLite answers at once."""

import asyncio
from contextlib import closing
from threading import current_thread, main_thread

import pytest

from whist.server.threads import Threads
from whist.store.opening import open_database, sqlite_address


@pytest.mark.parametrize("is_disk_slow", [False, True])
def test_a_slow_disk_keeps_calls_off_the_event_loop(tmp_path, is_disk_slow):
    with closing(open_database(sqlite_address(tmp_path / "whist.db"))) as database:
        database.is_disk_slow = is_disk_slow
        thread = asyncio.run(Threads(database).run_inline_if_free(current_thread))
    assert (thread is main_thread()) != is_disk_slow
