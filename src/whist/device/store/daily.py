"""The Daily on a device, where there is one player and no leaderboard."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from whist.club.daily.calendar import Attempt
from whist.club.daily.ranking import DailyResult
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import Status
from whist.device.key_value_store import KeyValueStore
from whist.device.store.tables import DeviceTables
from whist.players import Level
from whist.rules.cards import Card
from whist.service.storage import Field, VersionConflict

_REPLIES_KEPT = timedelta(days=7)


@dataclass(frozen=True)
class DeviceDailies:
    records: KeyValueStore
    tables: DeviceTables

    def seed_of(self, day: date) -> str | None:
        seed: str | None = self._day(day).get("seed")
        return seed

    def open_day(self, day: date, seed: str) -> str:
        # Replies are stored so that par and the player meet the same cards. Old days no longer need them.
        for key, _ in self.records.under("reply/"):
            if key < str(day - _REPLIES_KEPT):
                self.records.put(f"reply/{key}", None)
        self.records.put(f"day/{day}", {"seed": seed, "pars": {}} | self._day(day))
        return self.seed_of(day) or seed

    def reply(self, day: date, position: str) -> Card | None:
        card = self.records.get(f"reply/{day}/{position}")
        return Card.parse(card) if card else None

    def keep_reply(self, day: date, position: str, card: Card) -> Card:
        card = self.reply(day, position) or card
        self.records.put(f"reply/{day}/{position}", str(card))
        return card

    def attempts(self, player_id: int | None, day: date | None = None) -> list[Attempt]:
        tables = sorted(self.tables.all().items(), key=lambda each: (each[1].day or "", each[1].created_at))
        return [
            Attempt(
                table_id, date.fromisoformat(record.day), record.ranked, record.status == Status.GAME_OVER
            )
            for table_id, record in tables
            if record.day and (day is None or record.day == str(day))
        ]

    def enter(self, player_id: int, number: int, seated: SeatedTable) -> None:
        if len(self.attempts(player_id, seated.table.setup.day)) >= number:
            raise VersionConflict
        self.tables.create(seated)

    def results(self, player_id: int | None) -> dict[date, DailyResult]:
        tables = self.tables.all().values()
        return {
            date.fromisoformat(record.day): DailyResult(*record.result)
            for record in tables
            if record.day and record.result
        }

    def field(self, day: date, player_id: int | None) -> Field:
        pars = {int(number): tricks for number, tricks in self._day(day).get("pars", {}).items()}
        return Field(pars, spreads={}, merits={}, yardsticks={}, lists_player=False)

    def keep_par(self, day: date, hand_number: int, tricks: int) -> None:
        record = self._day(day)
        self.records.put(f"day/{day}", record | {"pars": {str(hand_number): tricks} | record["pars"]})

    def keep_yardstick(self, day: date, level: Level, result: DailyResult) -> None:
        """Nothing is stored, because a device has no leaderboard."""

    def mark_measured(self, day: date) -> None:
        """Nothing is stored, because a device looks at the pars themselves to see what is missing."""

    def _day(self, day: date) -> dict[str, Any]:
        return self.records.get(f"day/{day}") or {}
