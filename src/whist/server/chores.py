"""What a server does unasked. All of it follows from the database, so a restart loses none."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from fastapi.concurrency import run_in_threadpool

from whist.club.attendance import Attendance
from whist.club.errors import NotFound
from whist.server.background import Background
from whist.server.hard_turns import HardTurns
from whist.server.hub import Hub
from whist.server.tables import Tables
from whist.store import games
from whist.store.database import Database

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chores:
    database: Database
    clock: Callable[[], float]
    tables: Tables
    hub: Hub
    hard_turns: HardTurns

    def begin(self, background: Background) -> None:
        background.repeat(1, self._pass_on_changes)
        background.repeat(1, self._take_up_dropped_turns)
        background.repeat(3600, lambda: run_in_threadpool(self._expire))

    async def _pass_on_changes(self) -> None:
        """Wake the sockets of tables that another process has changed or deleted."""
        if watched := self.hub.watched:
            versions = await run_in_threadpool(self._versions, watched)
            for game_id in watched:
                self.hub.nudge(game_id, versions.get(game_id))

    async def _take_up_dropped_turns(self) -> None:
        for attendance in await run_in_threadpool(self._kept_waiting):
            self.hard_turns.take_up(attendance)

    def _versions(self, game_ids: list[str]) -> dict[str, int]:
        with self.database.read() as connection:
            return games.versions(connection, game_ids)

    def _kept_waiting(self) -> list[Attendance]:
        with self.database.read() as connection:
            game_ids = games.owed_a_card(connection, since_before=self.clock() - 1)
        waiting = []
        for game_id in game_ids:
            with suppress(NotFound):
                waiting.append(self.tables.attend(self.tables.load(game_id)))
        return waiting

    def _expire(self) -> None:
        with self.database.write() as connection:
            if count := games.expire(connection, self.clock()):
                _log.info("abandoned tables expired", extra={"facts": {"tables": count}})
