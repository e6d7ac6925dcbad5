"""The service's audience on a server: sockets, metrics and Hard's turns. Any thread may bring it news."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from whist.club.table.events import Event, Played
from whist.server.jobs.background import Background
from whist.server.live.hub import Hub
from whist.server.monitoring import metrics
from whist.server.threads import Threads
from whist.service.play.view import Moment


class News:
    def __init__(
        self, hub: Hub, background: Background, threads: Threads, play_hard: Callable[[Moment], None]
    ) -> None:
        self._hub, self._background, self._threads, self._play_hard = hub, background, threads, play_hard
        self._thinking: set[tuple[str, int]] = set()

    def begin(self) -> None:
        self._loop = asyncio.get_running_loop()

    def announce(self, moment: Moment, happened: Sequence[Event]) -> None:
        if len(happened) == moment.table.version:
            metrics.TABLES.labels(moment.table.setup.mode).inc()
        for event in happened:
            if isinstance(event, Played):
                metrics.CARDS_BY[event.by].inc()
        self._on_loop(partial(self._hub.publish, moment))

    def summon(self, moment: Moment) -> None:
        self._on_loop(partial(self._take_up, moment))

    def hear(self, table_id: str, version: int | None) -> None:
        """Word from another server."""
        self._on_loop(partial(self._hub.nudge, table_id, version))

    def _on_loop(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop has closed, and the server is stopping.
            self._loop.call_soon_threadsafe(call)

    def _take_up(self, moment: Moment) -> None:
        """Two servers may both do so, and one card counts."""
        turn = moment.sitting.id, moment.table.version

        async def play() -> None:
            try:
                with metrics.HARD_SECONDS.time():
                    await self._threads.patiently(partial(self._play_hard, moment))
            finally:
                self._thinking.discard(turn)

        if turn not in self._thinking:
            self._thinking.add(turn)
            self._background.start(play())
