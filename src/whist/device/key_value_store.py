"""What a device stores: JSON records under keys. It is a released format, which docs/offline.md describes."""

import json
from collections.abc import Iterator
from typing import Any

FORMAT = 1


class KeyValueStore:
    """The records, held in memory. The browser stores each request's changes before it shows the answer."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values
        self._changed: set[str] = set()

    def get(self, key: str) -> Any:
        return self.values.get(key)

    def put(self, key: str, value: object) -> None:
        """With None, the record is deleted."""
        if value is None:
            self.values.pop(key, None)
        else:
            self.values[key] = value
        self._changed.add(key)

    def under(self, prefix: str) -> Iterator[tuple[str, Any]]:
        """The rest of each key that starts so, with its record."""
        found = [(key, record) for key, record in self.values.items() if key.startswith(prefix)]
        return ((key.removeprefix(prefix), record) for key, record in found)

    def take_changes(self) -> dict[str, str | None]:
        """Each record that has changed since the last call, as JSON text, or None where it has gone."""
        changed, self._changed = self._changed, set()
        return {key: json.dumps(self.values[key]) if key in self.values else None for key in changed}
