"""Hard's cards, which are thought out in worker processes and then take the same path as any other."""

import asyncio
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from whist.club.attendance import Attendance, CardOwed
from whist.club.errors import NotFound
from whist.club.sitting import Sitting
from whist.rules.cards import Card
from whist.server import metrics, thinking
from whist.server.background import Background
from whist.server.tables import Tables, cpu_seed
from whist.server.workers import Workers


def effort_for(queue: float) -> float:
    """The share of its search that Hard gets, given how many jobs each worker has already."""
    return 1 if queue < 2 else 0.5 if queue < 4 else 0.25 if queue < 8 else 0


class HardTurns:
    def __init__(self, tables: Tables, workers: Workers, background: Background) -> None:
        self._tables, self._workers, self._background = tables, workers, background
        self._thinking: set[tuple[str, int]] = set()
        self._full_efforts = asyncio.Semaphore(workers.size)

    def take_up(self, attendance: Attendance) -> None:
        """Start on the card that the table is owed, if any. Two servers may both do so: one card counts."""
        sitting, owed = attendance.sitting, attendance.card_owed
        if owed and (sitting.id, sitting.table.version) not in self._thinking:
            self._thinking.add((sitting.id, sitting.table.version))
            self._background.start(self._play(sitting, owed))

    async def _play(self, sitting: Sitting, owed: CardOwed) -> None:
        try:
            with metrics.HARD_SECONDS.time():
                card = await self._choose(sitting, owed)
            with suppress(NotFound):
                await run_in_threadpool(self._tables.play_owed, sitting.id, sitting.table.version, owed, card)
        finally:
            self._thinking.discard((sitting.id, sitting.table.version))

    async def _choose(self, sitting: Sitting, owed: CardOwed) -> Card:
        effort = effort_for(self._workers.busy / self._workers.size)
        metrics.HARD_CARDS.labels(effort).inc()
        view = sitting.table.view(owed.seat)
        return await self._workers.run(thinking.hard_card, view, cpu_seed(sitting), effort)
