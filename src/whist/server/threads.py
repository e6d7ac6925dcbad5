"""Where a call to the service waits, since it blocks and the event loop must not."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from anyio import CapacityLimiter, move_on_after, to_thread

from whist.store.database import TROUBLE, Database

Answer = TypeVar("Answer")

_WAITING_THREADS = 512
_WARY_SECONDS = 1


class Threads:
    """An ordinary call gets one of the few threads that the database has connections for. These do not."""

    def __init__(self, database: Database) -> None:
        self._database, self._waiting, self._wary_until = database, CapacityLimiter(_WAITING_THREADS), 0.0

    async def patiently(self, call: Callable[[], Answer]) -> Answer:
        """For a call that waits for a worker process."""
        return await to_thread.run_sync(call, limiter=self._waiting)

    async def unless_slow(self, call: Callable[[], Answer], seconds: float) -> Answer | None:
        """The same, or None after `seconds`, when the call is left to go on by itself."""
        with move_on_after(seconds):
            return await to_thread.run_sync(call, abandon_on_cancel=True, limiter=self._waiting)
        return None

    async def promptly(self, call: Callable[[], Answer]) -> Answer:
        """For a move, a new game or a look at a table: a short call that is safe to repeat.

        SQLite has no network to wait for. In a thread, each of its calls would hand over the interpreter's
        lock, and on a busy server that costs more than the call. So a thread is only for when it is locked.
        """
        if self._database.is_sqlite and monotonic() >= self._wary_until:
            with suppress(*TROUBLE), self._database.impatiently():
                return call()
            self._wary_until = monotonic() + _WARY_SECONDS
        return await to_thread.run_sync(call)
