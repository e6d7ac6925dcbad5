"""Background tasks. A failure is logged, and stopping the server cancels them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from whist.server.monitoring.log import log_database_error
from whist.service.ports import NoWorker
from whist.store.database import DATABASE_ERRORS

_log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Start a task. Call it only on the event loop."""
        task = asyncio.create_task(_logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A task cancelled before its first step never starts its coroutine, and Python would warn about that.
        task.add_done_callback(lambda _: work.close())

    def repeat(self, seconds: float, task: Callable[[], Awaitable[object]]) -> None:
        async def forever() -> None:
            while True:
                await _logging_failure(task())
                await asyncio.sleep(seconds)

        self.start(forever())

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)


async def _logging_failure(work: Awaitable[object]) -> None:
    try:
        await work
    except DATABASE_ERRORS as error:
        log_database_error(error)
    except NoWorker:
        _log.debug("no worker could do a job, which will be taken up again")
    except Exception:
        _log.exception("background work failed")
