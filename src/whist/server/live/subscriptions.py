"""Which of this process's sockets watch which table. For the event loop only."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from whist.club.tables.live_table import LiveTable


class Subscription:
    """One socket's interest in one table."""

    def __init__(self) -> None:
        self.version = 0
        """The newest version that the socket has been told of."""
        self._changed: LiveTable | None = None
        self._woken = asyncio.Event()

    def wake(self, changed: LiveTable | None = None) -> None:
        """Say that the table has changed, and hand it over if this process has it."""
        if changed:
            if changed.table.version < self.version:
                return
            self.version = changed.table.version
        self._changed = changed
        self._woken.set()

    async def wait(self, seconds: float) -> bool:
        """Whether there was news in that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        return self._woken.is_set()

    def take(self) -> LiveTable | None:
        """The changed table, or None if it has to be loaded."""
        changed, self._changed = self._changed, None
        self._woken.clear()
        return changed


class Subscriptions:
    def __init__(self) -> None:
        self._watches: dict[str, set[Subscription]] = {}

    @property
    def watched(self) -> list[str]:
        return list(self._watches)

    @contextmanager
    def watching(self, table_id: str) -> Iterator[Subscription]:
        watch = Subscription()
        self._watches.setdefault(table_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[table_id].remove(watch)
            if not self._watches[table_id]:
                del self._watches[table_id]

    def publish(self, changed: LiveTable) -> None:
        for watch in self._watches.get(changed.seated.id, ()):
            watch.wake(changed)

    def wake_if_behind(self, table_id: str, version: int | None) -> bool:
        """Word from the database of a table's version, or with None of some other change. Was it news?"""
        behind = [
            each for each in self._watches.get(table_id, ()) if version is None or version > each.version
        ]
        for watch in behind:
            watch.wake()
        return bool(behind)
