"""A server's periodic tasks. Each finds its work in the database, so a restart loses none."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from fastapi.concurrency import run_in_threadpool

from whist.club.errors import NotFound
from whist.server.jobs.background import Background
from whist.server.jobs.notifier import ServerNotifier
from whist.server.live.subscriptions import Subscriptions
from whist.server.threads import Threads
from whist.service.daily.yardsticks import Yardsticks
from whist.service.ports import Clock
from whist.service.tables.tables import Tables
from whist.store.daily import ledger
from whist.store.sql import SqlStorage

_MEASURING_SECONDS = 60
_PAUSE_BETWEEN_BATCHES = 0.05
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PeriodicTasks:
    storage: SqlStorage
    tables: Tables
    yardsticks: Yardsticks
    subscriptions: Subscriptions
    notifier: ServerNotifier
    threads: Threads
    clock: Clock

    def start(self, background: Background) -> None:
        background.repeat(1, self._wake_sockets)
        background.repeat(1, lambda: run_in_threadpool(self._resume_dropped_cpu_turns))
        background.repeat(1, lambda: self.threads.run_waiting_for_worker(self._measure_a_day))
        background.repeat(1, self._settle_boards)
        background.repeat(3600, lambda: run_in_threadpool(self._expire))

    async def _wake_sockets(self) -> None:
        """Wake the sockets of tables that another process has changed or deleted."""
        if watched := self.subscriptions.watched:
            versions = await run_in_threadpool(self.storage.tables.versions, watched)
            for table_id in watched:
                if self.subscriptions.wake_if_behind(table_id, versions.get(table_id)):
                    # Yield after each table, so that requests do not wait for all the sockets to be served.
                    await asyncio.sleep(0)

    def _resume_dropped_cpu_turns(self) -> None:
        for table_id in self.storage.tables.owed_a_card(since_before=self.clock() - 1):
            with suppress(NotFound):
                self.notifier.request_cpu_turn(self.tables.peek(table_id))

    def _measure_a_day(self) -> None:
        if day := self.storage.dailies.take_unmeasured_day(self.clock(), _MEASURING_SECONDS):
            deque(self.yardsticks.measure(day), maxlen=0)

    async def _settle_boards(self) -> None:
        while await run_in_threadpool(ledger.settle_some, self.storage.boards.database):
            await asyncio.sleep(_PAUSE_BETWEEN_BATCHES)

    def _expire(self) -> None:
        self.storage.reviews.expire(self.clock())
        self.storage.drives.expire(self.clock())
        if count := self.storage.tables.expire(self.clock()):
            _log.info("abandoned tables expired", extra={"facts": {"tables": count}})
