"""Statistics, from the hands that each table's record has counted."""

from dataclasses import dataclass

from whist.club.statistics.totals import CountedHand
from whist.device.key_value_store import KeyValueStore
from whist.device.store.tables import DeviceTables
from whist.service.storage import CountedHands, PlayedHand


@dataclass(frozen=True)
class DeviceStatistics:
    records: KeyValueStore
    tables: DeviceTables

    def record(self, player_id: int | None) -> CountedHands:
        rows = [row for record in self.tables.all().values() for row in record.counted.values()]
        started = self.records.get("session")
        hands = [
            (row["at"], CountedHand(**{name: row[name] for name in row.keys() & CountedHand._fields}))
            for row in sorted(rows, key=lambda row: row["at"])
        ]
        session = [hand for ended, hand in hands if started is None or ended > started]
        return CountedHands([hand for _, hand in hands], session, started)

    def reset_session(self, player_id: int, now: float) -> None:
        self.records.put("session", now)

    def save_review(self, played: PlayedHand, tricks_lost: float, mistakes: str) -> None:
        record = self.tables.get(played.table_id)
        if record and (row := record.counted.get(str(played.deal_number))):
            row.update(tricks_lost=tricks_lost, mistakes=mistakes)
            self.tables.put(played.table_id, record)
