"""Hard's cards, which are thought out in worker processes and then take the same path as any other."""

import asyncio
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from whist.club.attendance import Attendance, CardOwed
from whist.club.daily import position
from whist.club.errors import NotFound
from whist.club.sitting import Sitting
from whist.rules.cards import Card
from whist.rules.view import View
from whist.server import metrics, thinking
from whist.server.background import Background
from whist.server.daily import Daily
from whist.server.tables import Tables, cpu_seed
from whist.server.workers import Workers


def effort_for(queue: float) -> float:
    """The share of its search that Hard gets, given how many jobs each worker has already."""
    return 1 if queue < 2 else 1 / 4 if queue < 4 else 1 / 16 if queue < 8 else 0


class HardTurns:
    def __init__(self, tables: Tables, daily: Daily, workers: Workers, background: Background) -> None:
        self._tables, self._daily, self._workers, self._background = tables, daily, workers, background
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
        table = sitting.table
        view = table.view(owed.seat)
        if table.setup.day and table.game:
            turn = position(table.deal_number, table.game)
            return await self._daily.reply(table.setup.day, turn, view, self._at_full_effort)
        effort = effort_for(self._workers.busy / self._workers.size)
        metrics.HARD_CARDS.labels(effort).inc()
        return await self._workers.run(thinking.hard_card, view, cpu_seed(sitting), effort)

    async def _at_full_effort(self, view: View, seed: int) -> Card:
        # A few at a time, so that other games never queue behind many cards that cannot be hurried.
        async with self._full_efforts:
            metrics.HARD_CARDS.labels(1).inc()
            return await self._workers.run(thinking.hard_card, view, seed, 1)
