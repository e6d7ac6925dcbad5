"""The findings of the latest reviews, a record each."""

from dataclasses import dataclass

from whist.device.key_value_store import KeyValueStore

MOST_REVIEWS = 200


@dataclass(frozen=True)
class DeviceReviews:
    records: KeyValueStore

    def findings(self, subject: str) -> str | None:
        found: str | None = (self.records.get(f"review/{subject}") or {}).get("findings")
        return found

    def keep(self, subject: str, done: int, findings: str, now: float) -> None:
        if done > (self.records.get(f"review/{subject}") or {"done": -1})["done"]:
            self.records.put(f"review/{subject}", {"done": done, "findings": findings, "at": now})
        for old, _ in sorted(self.records.under("review/"), key=lambda each: each[1]["at"])[:-MOST_REVIEWS]:
            self.records.put(f"review/{old}", None)
