"""The findings of the latest reviews, a record each."""

from dataclasses import dataclass

from whist.device.shelf import Shelf

MOST_REVIEWS = 200


@dataclass(frozen=True)
class ShelfReviews:
    shelf: Shelf

    def findings(self, subject: str) -> str | None:
        found: str | None = (self.shelf.get(f"review/{subject}") or {}).get("findings")
        return found

    def keep(self, subject: str, done: int, findings: str, now: float) -> None:
        if done > (self.shelf.get(f"review/{subject}") or {"done": -1})["done"]:
            self.shelf.put(f"review/{subject}", {"done": done, "findings": findings, "at": now})
        for old, _ in sorted(self.shelf.under("review/"), key=lambda each: each[1]["at"])[:-MOST_REVIEWS]:
            self.shelf.put(f"review/{old}", None)
