"""Which of this process's sockets watch which table. For the event loop only."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from whist.club.attendance import Attendance


class Watch:
    """One socket's interest in one table."""

    def __init__(self) -> None:
        self.version = 0
        """The newest version that the socket has been told of."""
        self._changed: Attendance | None = None
        self._woken = asyncio.Event()

    def wake(self, changed: Attendance | None = None) -> None:
        """Say that the table has changed, and hand it over if this process has it."""
        if changed:
            if changed.sitting.table.version < self.version:
                return
            self.version = changed.sitting.table.version
        self._changed = changed
        self._woken.set()

    async def wait(self, seconds: float) -> bool:
        """Whether there was news in that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        return self._woken.is_set()

    def take(self) -> Attendance | None:
        """The changed table, or None if it has to be loaded."""
        changed, self._changed = self._changed, None
        self._woken.clear()
        return changed


class Hub:
    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}

    @property
    def watched(self) -> list[str]:
        return list(self._watches)

    @contextmanager
    def watching(self, game_id: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(game_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[game_id].remove(watch)
            if not self._watches[game_id]:
                del self._watches[game_id]

    def publish(self, changed: Attendance) -> None:
        for watch in self._watches.get(changed.sitting.id, ()):
            watch.wake(changed)

    def nudge(self, game_id: str, version: int | None) -> None:
        """Word from the database of a table's version, or with None of some other change."""
        for watch in self._watches.get(game_id, ()):
            if version is None or version > watch.version:
                watch.wake()
