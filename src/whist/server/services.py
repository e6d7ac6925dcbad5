"""The parts of one server process, wired together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from threading import Event, Thread

from anyio.to_thread import current_default_thread_limiter
from fastapi.concurrency import run_in_threadpool

from whist.club.attendance import Attendance
from whist.club.dealing import shuffled_hand
from whist.club.table import Table
from whist.rules.hand import Hand
from whist.server.background import Background
from whist.server.chores import Chores
from whist.server.daily import Daily
from whist.server.daily_chores import DailyChores
from whist.server.hard_turns import HardTurns
from whist.server.hub import Hub
from whist.server.limits import Limits
from whist.server.settings import Settings
from whist.server.tables import Tables
from whist.server.workers import Workers
from whist.store import wakeups
from whist.store.constants import random_constant
from whist.store.database import CONNECTIONS, Database

_log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings, database: Database, clock: Callable[[], float]) -> None:
        self.settings, self.database, self.clock = settings, database, clock
        # Cookies ignore ports, so two clubs on one machine would otherwise overwrite each other's.
        self.cookie_name = f"whist_{random_constant(database, 'club', 4)}"
        self.limits = Limits(settings.limit_scale)
        self.background = Background()
        self.hub = Hub()
        self.thinkers = Workers(settings.thinking_processes, niceness=5, patience=30)
        """For what a player is waiting on: Hard's cards and hints."""
        self.analysts = Workers(1, niceness=19)
        """For long work, which gets only the processor time that live games leave."""
        self.readers = Workers(1, niceness=19)
        """For imports, so that a large file keeps no review waiting."""
        self.daily = Daily(database, settings, clock)
        self.tables = Tables(database, settings.patience, clock, self._deal, self._announce, self._think)
        self.hard_turns = HardTurns(self.tables, self.daily, self.thinkers, self.background)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.loop = asyncio.get_running_loop()
        current_default_thread_limiter().total_tokens = CONNECTIONS
        Chores(self.database, self.clock, self.tables, self.hub, self.hard_turns).begin(self.background)
        DailyChores(self.database, self.clock, self.daily, self.analysts).begin(self.background)
        stop = Event()
        if not self.database.is_sqlite:
            Thread(target=wakeups.listen, args=(self.database, self._hear, stop), daemon=True).start()
        _log.info("serving")
        try:
            yield
        finally:
            stop.set()
            await self.background.stop()
            for workers in (self.thinkers, self.analysts, self.readers):
                await run_in_threadpool(workers.close)
            self.database.close()
            _log.info("stopped")

    def _deal(self, table: Table) -> Hand:
        day = table.setup.day
        return self.daily.hand(day, len(table.finished) + 1) if day else shuffled_hand(table)

    def _hear(self, game_id: str, version: int | None) -> None:
        with suppress(RuntimeError):  # The loop has closed, and the listener is about to stop.
            self.loop.call_soon_threadsafe(self.hub.nudge, game_id, version)

    def _announce(self, attendance: Attendance) -> None:
        self.loop.call_soon_threadsafe(self.hub.publish, attendance)

    def _think(self, attendance: Attendance) -> None:
        self.loop.call_soon_threadsafe(self.hard_turns.take_up, attendance)
