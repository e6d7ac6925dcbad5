"""Choosing a thread for a call to a service, since services block and the event loop must not.

An ordinary call uses anyio's default threads, of which there are as many as database connections.
The methods here are for the calls that must not.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from anyio import CapacityLimiter, move_on_after, to_thread

from whist.store.database import DATABASE_ERRORS, Database

Answer = TypeVar("Answer")

_WAITING_THREADS = 512


class Threads:
    def __init__(self, database: Database) -> None:
        self._database, self._waiting = database, CapacityLimiter(_WAITING_THREADS)
        self._is_file_locked = False

    async def run_waiting_for_worker(self, call: Callable[[], Answer]) -> Answer:
        """Run a call that waits for a worker process in a pool of its own, so that it holds up no other."""
        return await to_thread.run_sync(call, limiter=self._waiting)

    async def run_with_timeout(self, call: Callable[[], Answer], seconds: float) -> Answer | None:
        """Like `run_waiting_for_worker`, but return None after `seconds` and let the call finish alone."""
        with move_on_after(seconds):
            return await to_thread.run_sync(call, abandon_on_cancel=True, limiter=self._waiting)
        return None

    async def run_inline_if_free(self, call: Callable[[], Answer]) -> Answer:
        """Run a short call that is safe to repeat on the event loop itself, if SQLite will answer at once.

        In a thread, each SQLite call releases the interpreter's lock and queues to get it back, which on a
        busy server costs more than the call. With `Prepared` and the timed collector, running inline
        doubles the server's peak. While the file is locked or the disk is slow, a thread is used instead.
        """
        database = self._database
        if not database.is_sqlite or database.is_disk_slow or self._is_file_locked:
            return await to_thread.run_sync(call)
        with suppress(*DATABASE_ERRORS), database.short_lock_timeout():
            return call()
        # The lock counts as held only until this call gets through. Threads hold it for longer than inline
        # calls do, so after any fixed pause, two busy processes would keep each other in threads.
        self._is_file_locked = True
        try:
            return await to_thread.run_sync(call)
        finally:
            self._is_file_locked = False
