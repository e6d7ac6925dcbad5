"""Which of this process's sockets are watching which table. Use it only on the event loop."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from whist.club.tables.live_table import LiveTable


class Subscription:
    """One socket's subscription to one table."""

    def __init__(self) -> None:
        self.version = 0
        """The newest version that this subscription has been woken for."""
        self._changed: LiveTable | None = None
        self._woken = asyncio.Event()

    def wake(self, changed: LiveTable | None = None) -> None:
        """Signal a change. `changed` is the new table, if this process made the change."""
        if changed:
            if changed.table.version < self.version:
                return
            self.version = changed.table.version
        self._changed = changed
        self._woken.set()

    async def wait(self, seconds: float) -> bool:
        """Wait up to `seconds` for a change, and return whether there was one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        return self._woken.is_set()

    def take(self) -> LiveTable | None:
        """Clear the signal. Returns the changed table, or None if it must be loaded from the database."""
        changed, self._changed = self._changed, None
        self._woken.clear()
        return changed


class Subscriptions:
    def __init__(self) -> None:
        self._by_table: dict[str, set[Subscription]] = {}

    @property
    def watched(self) -> list[str]:
        return list(self._by_table)

    @contextmanager
    def subscribe(self, table_id: str) -> Iterator[Subscription]:
        subscription = Subscription()
        self._by_table.setdefault(table_id, set()).add(subscription)
        try:
            yield subscription
        finally:
            self._by_table[table_id].remove(subscription)
            if not self._by_table[table_id]:
                del self._by_table[table_id]

    def publish(self, changed: LiveTable) -> None:
        for subscription in self._by_table.get(changed.seated.id, ()):
            subscription.wake(changed)

    def wake_if_behind(self, table_id: str, version: int | None) -> bool:
        """Wake the subscriptions that are behind `version`, or with None all.

        Returns whether any was woken.
        """
        behind = [
            each for each in self._by_table.get(table_id, ()) if version is None or version > each.version
        ]
        for subscription in behind:
            subscription.wake()
        return bool(behind)
