"""The Notifier on a server: it wakes sockets, counts metrics and starts Hard's turns, from any thread."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from whist.club.tables.events import Event, Played
from whist.club.tables.live_table import LiveTable
from whist.server.jobs.background import Background
from whist.server.live.subscriptions import Subscriptions
from whist.server.monitoring import metrics
from whist.server.threads import Threads


class ServerNotifier:
    def __init__(
        self,
        subscriptions: Subscriptions,
        background: Background,
        threads: Threads,
        play_hard: Callable[[LiveTable], None],
        wake_drive: Callable[[str], None],
    ) -> None:
        self._subscriptions, self._background, self._threads, self._play_hard = (
            subscriptions,
            background,
            threads,
            play_hard,
        )
        self._wake_drive = wake_drive
        self._turns_in_progress: set[tuple[str, int]] = set()

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    def publish(self, live: LiveTable, events: Sequence[Event]) -> None:
        if len(events) == live.table.version:
            metrics.TABLES.labels(live.table.setup.mode).inc()
        for event in events:
            if isinstance(event, Played):
                metrics.CARDS_BY[event.by].inc()
        self._on_loop(partial(self._subscriptions.publish, live))
        if (drive := live.table.setup.drive) and live.table.is_played_out:
            self.publish_drive(drive.id)

    def publish_drive(self, drive_id: str) -> None:
        """Tell a drive's sockets that it has changed, or that one of its hands has ended."""
        self._on_loop(partial(self._wake_drive, drive_id))

    def request_cpu_turn(self, live: LiveTable) -> None:
        self._on_loop(partial(self._start_cpu_turn, live))

    def on_remote_change(self, table_id: str, version: int | None) -> None:
        """Handle a notification that another server has changed a table."""
        self._on_loop(partial(self._subscriptions.wake_if_behind, table_id, version))

    def _on_loop(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop has closed, and the server is stopping.
            self._loop.call_soon_threadsafe(call)

    def _start_cpu_turn(self, live: LiveTable) -> None:
        """Start Hard's turn, unless this process has. If two servers both start it, only one card commits."""
        turn = live.seated.id, live.table.version

        async def play() -> None:
            try:
                with metrics.HARD_SECONDS.time():
                    await self._threads.run_waiting_for_worker(partial(self._play_hard, live))
            finally:
                self._turns_in_progress.discard(turn)

        if turn not in self._turns_in_progress:
            self._turns_in_progress.add(turn)
            self._background.start(play())
