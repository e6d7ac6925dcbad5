"""A device's storage: JSON records under keys. The format is released, and docs/offline.md describes it."""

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
        """Store a record, or with None delete it."""
        if value is None:
            self.values.pop(key, None)
        else:
            self.values[key] = value
        self._changed.add(key)

    def under(self, prefix: str) -> Iterator[tuple[str, Any]]:
        """The records whose keys start with `prefix`, each with the rest of its key."""
        found = [(key, record) for key, record in self.values.items() if key.startswith(prefix)]
        return ((key.removeprefix(prefix), record) for key, record in found)

    def take_changes(self) -> dict[str, str | None]:
        """The records changed since the last call, as JSON text. A deleted record is None."""
        changed, self._changed = self._changed, set()
        return {key: json.dumps(self.values[key]) if key in self.values else None for key in changed}
