"""Processes that think, so that the event loop never has to."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

from whist.server import metrics
from whist.server.thinking import start_worker

P = ParamSpec("P")
R = TypeVar("R")

_TRIES = 3
_log = logging.getLogger(__name__)


class Workers:
    """A pool that starts its processes when they are first needed, and outlives the death of any.

    A job that has no answer after `patience` seconds is given to new processes. Its worker may have hung,
    and Python's pool can lose a job that arrives just as a worker dies.
    """

    def __init__(self, size: int, niceness: int = 0, patience: float = 600) -> None:
        self.size, self.patience = size, patience
        self.busy = 0
        """How many jobs are running or waiting."""
        self._new_pool = partial(ProcessPoolExecutor, size, get_context("spawn"), start_worker, (niceness,))
        self._pool = self._new_pool()

    async def run(self, job: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """The result of a module-level function, which must be safe to run twice."""
        self.busy += 1
        try:
            for _ in range(_TRIES):
                pool = self._pool
                try:
                    async with asyncio.timeout(self.patience):
                        return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
                except (BrokenExecutor, TimeoutError):
                    self._replace(pool)
            raise BrokenExecutor(f"{_TRIES} workers in turn failed on one job")
        finally:
            self.busy -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _replace(self, broken: ProcessPoolExecutor) -> None:
        if self._pool is broken:
            _log.warning("a worker died or hung; starting new ones")
            metrics.WORKER_RESTARTS.inc()
            broken.shutdown(wait=False)
            self._pool = self._new_pool()
