"""A pool of worker processes, for work that would hold up the server."""

import logging
import signal
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context
from queue import LifoQueue
from threading import Lock
from typing import Any, cast

from pebble import ProcessExpired, ProcessPool

from whist.server.jobs import worker
from whist.server.monitoring import metrics
from whist.service.ports import Answer, Arguments, NoWorker, OutOfTime

_TRIES = 3
_log = logging.getLogger(__name__)


class Workers:
    """Processes that start when they are first needed, and are replaced if they die.

    Each is a Pebble pool of one, because the death of an idle process breaks a whole pool.
    A job that has no answer after `timeout` seconds is given to a new process, since its own may have hung.
    """

    def __init__(self, size: int, niceness: int = 0, timeout: float = 120) -> None:
        self.size, self.timeout = size, timeout
        self.busy = 0
        """How many jobs are running or waiting."""
        self._new_pool = partial(ProcessPool, 1, 0, worker.prepare, [niceness], get_context("spawn"))
        self._pools = [self._new_pool() for _ in range(size)]
        self._futures: dict[int, Future[Any]] = {}
        self._idle, self._lock, self._closed = LifoQueue[int](), Lock(), False
        for number in range(size):
            self._idle.put(number)

    def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30) -> Answer:
        """Wait for a job's result. Raises OutOfTime if it takes `budget` seconds of processor time."""
        with self._lock:
            self.busy += 1
        number = self._idle.get()
        try:
            for _ in range(_TRIES):
                try:
                    return cast(Answer, self._schedule(number, budget, job, *arguments).result())
                except CancelledError:
                    break
                except (ProcessExpired, BrokenProcessPool, TimeoutError) as error:
                    if sys.platform != "win32" and getattr(error, "exitcode", None) == -signal.SIGPROF:
                        raise OutOfTime("that took too long to work out, and was stopped") from None
                    _note_restart()
            raise NoWorker
        finally:
            self._idle.put(number)
            with self._lock:
                self.busy -= 1

    def close(self) -> None:
        """End every job at once."""
        with self._lock:
            self._closed = True
        for future in self._futures.values():
            future.cancel()
        for pool in self._pools:
            pool.stop()  # type: ignore[no-untyped-call]
        for pool in self._pools:
            pool.join()

    def _schedule(self, number: int, *arguments: object) -> Future[Any]:
        with self._lock:
            if self._closed:
                raise NoWorker
            if not self._pools[number].active:
                _note_restart()
                self._pools[number].join()
                self._pools[number] = self._new_pool()
            future = self._pools[number].schedule(worker.run_within, arguments, timeout=self.timeout)
            self._futures[number] = future
        return future


def _note_restart() -> None:
    _log.warning("a worker died or hung; starting another")
    metrics.WORKER_RESTARTS.inc()
