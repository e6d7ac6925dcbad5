"""The Daily on a device, where the player is the whole field."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from whist.club.daily.calendar import Attempt
from whist.club.daily.ranking import Result
from whist.club.table.sitting import Sitting
from whist.club.table.state import Status
from whist.device.shelf import Shelf
from whist.device.store.tables import ShelfTables
from whist.players import Level
from whist.rules.cards import Card
from whist.service.storage import Field, Overtaken

_REPLIES_KEPT = timedelta(days=7)


@dataclass(frozen=True)
class ShelfDailies:
    shelf: Shelf
    tables: ShelfTables

    def seed_of(self, day: date) -> str | None:
        seed: str | None = self._day(day).get("seed")
        return seed

    def open_day(self, day: date, seed: str) -> str:
        # Replies serve to keep par and the player's game alike, so those of old days need take no room.
        for key, _ in self.shelf.under("reply/"):
            if key < str(day - _REPLIES_KEPT):
                self.shelf.put(f"reply/{key}", None)
        self.shelf.put(f"day/{day}", {"seed": seed, "pars": {}} | self._day(day))
        return self.seed_of(day) or seed

    def reply(self, day: date, position: str) -> Card | None:
        card = self.shelf.get(f"reply/{day}/{position}")
        return Card.parse(card) if card else None

    def keep_reply(self, day: date, position: str, card: Card) -> Card:
        card = self.reply(day, position) or card
        self.shelf.put(f"reply/{day}/{position}", str(card))
        return card

    def attempts(self, player_id: int | None, day: date | None = None) -> list[Attempt]:
        tables = sorted(self.tables.kept().items(), key=lambda each: (each[1].day or "", each[1].created_at))
        return [
            Attempt(table_id, date.fromisoformat(kept.day), kept.ranked, kept.status == Status.GAME_OVER)
            for table_id, kept in tables
            if kept.day and (day is None or kept.day == str(day))
        ]

    def enter(self, player_id: int, number: int, sitting: Sitting) -> None:
        if len(self.attempts(player_id, sitting.table.setup.day)) >= number:
            raise Overtaken
        self.tables.create(sitting)

    def results(self, player_id: int | None) -> dict[date, Result]:
        tables = self.tables.kept().values()
        return {
            date.fromisoformat(kept.day): Result(*kept.result) for kept in tables if kept.day and kept.result
        }

    def field(self, day: date, player_id: int | None) -> Field:
        pars = {int(number): tricks for number, tricks in self._day(day).get("pars", {}).items()}
        return Field(pars, spreads={}, merits={}, yardsticks={}, lists_player=False)

    def keep_par(self, day: date, hand_number: int, tricks: int) -> None:
        record = self._day(day)
        self.shelf.put(f"day/{day}", record | {"pars": {str(hand_number): tricks} | record["pars"]})

    def keep_yardstick(self, day: date, level: Level, result: Result) -> None:
        """There is no board for one to stand on."""

    def note_measured(self, day: date) -> None:
        """The pars themselves show it."""

    def _day(self, day: date) -> dict[str, Any]:
        return self.shelf.get(f"day/{day}") or {}
