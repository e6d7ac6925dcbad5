"""The connection that the event loop keeps for itself is never another thread's."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context

from whist.store.opening import open_database, sqlite_address


def test_work_that_an_inline_call_starts_gets_a_connection_of_its_own(tmp_path):
    def driver():
        with database.read() as connection:
            return connection.connection.dbapi_connection

    with closing(open_database(sqlite_address(tmp_path / "whist.db"))) as database:
        with database.short_lock_timeout(), ThreadPoolExecutor() as thread:
            # As asyncio does for a callback, a task and the task's threads.
            kept, inherited = driver(), copy_context()
            assert thread.submit(inherited.run, driver).result() is not kept
            assert driver() is kept
        assert inherited.run(driver) is not kept
