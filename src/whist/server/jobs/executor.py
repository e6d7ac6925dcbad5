"""The thinking port, in worker processes."""

from collections.abc import Callable
from threading import Semaphore

from whist.rules.cards import Card
from whist.rules.view import View
from whist.server.http.limits import WAITING_ANALYSES, TooMany
from whist.server.jobs import worker
from whist.server.jobs.workers import Workers
from whist.server.monitoring import metrics
from whist.service.ports import Answer, Arguments


def effort_for(queue: float) -> float:
    """The share of its search that Hard gets, given how many jobs each worker has already."""
    return 1 if queue < 2 else 1 / 4 if queue < 4 else 1 / 16 if queue < 8 else 0


class PoolExecutor:
    def __init__(self, size: int) -> None:
        self.thinkers = Workers(size, niceness=5, timeout=30)
        """For what a player is waiting on: Hard's cards and hints."""
        self.analysts = Workers(2, niceness=7)
        """For long work, which gives way to live games but never starves. A slow deal leaves one free."""
        self.readers = Workers(2, niceness=7)
        """For imports, so that a large file keeps no review waiting, nor a small file."""
        self._full_efforts = Semaphore(size)

    def hard_card(self, view: View, seed: int, *, may_hurry: bool) -> Card:
        if may_hurry:
            return self._card(view, seed, effort_for(self.thinkers.busy / self.thinkers.size))
        # A few at a time, so that other games never queue behind many cards that cannot be hurried.
        with self._full_efforts:
            return self._card(view, seed, 1)

    def yardstick_card(self, view: View, seed: int) -> Card:
        return self.analysts.run(worker.hard_card, view, seed, 1)

    def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return self.thinkers.run(job, *arguments)

    def run_analysis(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30
    ) -> Answer:
        if self.analysts.busy >= WAITING_ANALYSES:
            raise TooMany("reviews at once on this server", 10)
        return self.analysts.run(job, *arguments, budget=budget)

    def run_import(self, job: Callable[[bytes], Answer], file: bytes) -> Answer:
        return self.readers.run(job, file)

    def close(self) -> None:
        for workers in (self.thinkers, self.analysts, self.readers):
            workers.close()

    def _card(self, view: View, seed: int, effort: float) -> Card:
        metrics.HARD_CARDS.labels(effort).inc()
        return self.run(worker.hard_card, view, seed, effort)
