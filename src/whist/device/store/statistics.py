"""Statistics, from the hands that each table's record has counted."""

from dataclasses import dataclass

from whist.club.members.statistics import CountedHand
from whist.device.shelf import Shelf
from whist.device.store.tables import ShelfTables
from whist.service.storage import Performance, Record


@dataclass(frozen=True)
class ShelfStatistics:
    shelf: Shelf
    tables: ShelfTables

    def record(self, player_id: int | None) -> Record:
        rows = [row for kept in self.tables.kept().values() for row in kept.counted.values()]
        started = self.shelf.get("session")
        hands = [
            (row["at"], CountedHand(**{name: row[name] for name in row.keys() & CountedHand._fields}))
            for row in sorted(rows, key=lambda row: row["at"])
        ]
        session = [hand for ended, hand in hands if started is None or ended > started]
        return Record([hand for _, hand in hands], session, started)

    def reset_session(self, player_id: int, now: float) -> None:
        self.shelf.put("session", now)

    def note_review(self, played: Performance, tricks_lost: float, mistakes: str) -> None:
        kept = self.tables.find(played.table_id)
        if kept and (row := kept.counted.get(str(played.deal_number))):
            row.update(tricks_lost=tricks_lost, mistakes=mistakes)
            self.tables.keep(played.table_id, kept)
