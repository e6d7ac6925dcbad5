"""Marks of progress, a record each."""

from dataclasses import dataclass

from whist.club.members.progress import Mark
from whist.device.shelf import Shelf


def prefix_of(player: str | None) -> str:
    return f"mark/{player or ''}/"


@dataclass(frozen=True)
class ShelfProgress:
    shelf: Shelf
    player: str | None

    def marks(self, player_id: int, *, unsent: bool = False) -> list[Mark]:
        records = self.shelf.under(prefix_of(self.player))
        return [
            Mark(key, each["at"], each["facts"]) for key, each in records if not (unsent and each["sent"])
        ]

    def add(self, player_id: int, mark: Mark) -> bool:
        is_new = self.shelf.get(prefix_of(self.player) + mark.key) is None
        if is_new:
            self.keep(mark, sent=False)
        return is_new

    def keep(self, mark: Mark, *, sent: bool) -> None:
        key, record = prefix_of(self.player) + mark.key, {"at": mark.at, "facts": mark.facts, "sent": sent}
        if self.shelf.get(key) != record:
            self.shelf.put(key, record)
