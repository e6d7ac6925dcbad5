"""Processes that think, so that the server never has to."""

import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from queue import LifoQueue
from threading import Lock
from typing import Any

from whist.server.jobs.worker import serve_jobs
from whist.server.monitoring import metrics
from whist.service.ports import Answer, Arguments, NoWorker, OutOfTime

_TRIES = 3
_log = logging.getLogger(__name__)


class Workers:
    """A pool that starts its processes when they are first needed, and outlives the death of any.

    A job that has no answer after `patience` seconds is given to a new process, since its own may have hung.
    """

    def __init__(self, size: int, niceness: int = 0, patience: float = 120) -> None:
        self.size, self.patience = size, patience
        self.busy = 0
        """How many jobs are running or waiting."""
        self._all = [_Worker(niceness) for _ in range(size)]
        self._idle, self._lock, self._closed = LifoQueue[_Worker](), Lock(), False
        for worker in self._all:
            self._idle.put(worker)

    def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30) -> Answer:
        """Wait for a job's result. Raises OutOfTime if it takes `budget` seconds of a processor's time."""
        with self._lock:
            self.busy += 1
        worker = self._idle.get()
        try:
            for _ in range(_TRIES):
                with self._lock:
                    if self._closed:
                        break
                    worker.start()
                with suppress(EOFError, OSError):
                    answer: Answer = worker.ask((job, arguments, budget), self.patience)
                    return answer
                if worker.stop():
                    raise OutOfTime("that took too long to work out, and was stopped")
                if not self._closed:
                    _log.warning("a worker died or hung; starting another")
                    metrics.WORKER_RESTARTS.inc()
            raise NoWorker
        finally:
            self._idle.put(worker)
            with self._lock:
                self.busy -= 1

    def close(self) -> None:
        """End every job at once."""
        with self._lock:
            self._closed = True
        for worker in self._all:
            worker.stop()


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Any = None

    def start(self) -> None:
        if self._process is None:
            spawning = get_context("spawn")
            self._line, far_end = spawning.Pipe()
            process = spawning.Process(target=serve_jobs, args=(far_end, self._niceness), daemon=True)
            process.start()
            far_end.close()
            self._process = process

    def ask(self, job: object, patience: float) -> Any:
        self._line.send(job)
        if not self._line.poll(patience):
            raise TimeoutError
        answer, error = self._line.recv()
        if error:
            raise error
        return answer

    def stop(self) -> bool:
        """End the process, and say whether its budget had ended it already."""
        process, self._process = self._process, None
        if process is None:
            return False
        process.kill()
        process.join()
        return sys.platform != "win32" and bool(process.exitcode == -signal.SIGPROF)
