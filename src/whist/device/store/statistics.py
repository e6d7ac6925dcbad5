"""Statistics, from the hands that each table's record has counted."""

from dataclasses import dataclass

from whist.club.statistics.totals import CountedHand
from whist.device.key_value_store import KeyValueStore
from whist.device.store.tables import DeviceTables
from whist.service.storage import CountedHands, HandForRating, PlayedHand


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

    def hands_for_rating(self, player_id: int) -> list[HandForRating]:
        hands = [
            HandForRating(
                PlayedHand(player_id, table_id, int(number)),
                row["at"],
                row.get("judge_version"),
                row.get("costs"),
            )
            for table_id, record in self.tables.all().items()
            for number, row in record.counted.items()
            if not row["assisted"]
        ]
        return sorted(hands, key=lambda hand: (hand.ended_at, hand.played))

    def save_costs(self, played: PlayedHand, judge_version: int, costs: str) -> None:
        record = self.tables.get(played.table_id)
        if record and (row := record.counted.get(str(played.deal_number))):
            row.update(judge_version=judge_version, costs=costs)
            self.tables.put(played.table_id, record)
