"""Marks of progress, one record each."""

from dataclasses import dataclass

from whist.club.learning import Mark
from whist.device.key_value_store import KeyValueStore


def prefix_of(player: str | None) -> str:
    return f"mark/{player or ''}/"


@dataclass(frozen=True)
class DeviceProgress:
    records: KeyValueStore
    player: str | None

    def marks(self, player_id: int, *, unsent: bool = False) -> list[Mark]:
        records = self.records.under(prefix_of(self.player))
        return [
            Mark(key, each["at"], each["facts"]) for key, each in records if not (unsent and each["sent"])
        ]

    def add(self, player_id: int, mark: Mark) -> bool:
        is_new = self.records.get(prefix_of(self.player) + mark.key) is None
        if is_new:
            self.put(mark, sent=False)
        return is_new

    def put(self, mark: Mark, *, sent: bool) -> None:
        key, record = prefix_of(self.player) + mark.key, {"at": mark.at, "facts": mark.facts, "sent": sent}
        if self.records.get(key) != record:
            self.records.put(key, record)
