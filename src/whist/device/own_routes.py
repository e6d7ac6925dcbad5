"""What only a device is asked: its data as a file, and the games that the club has yet to hear of."""

from dataclasses import dataclass

from whist.club.table.formats import FORMATS
from whist.club.table.setup import Mode
from whist.device import saved_data
from whist.device.routes import Asked, Routes
from whist.device.shelf import Shelf
from whist.device.store.progress import ShelfProgress, prefix_of
from whist.device.store.tables import ShelfTables
from whist.service.learning.marks import MARKS_AT_ONCE, SomeMarks
from whist.service.members.accounts import Me, NewPortrait, me
from whist.service.past.carrying import MOST_EVENTS, CarriedPart, Received


@dataclass(frozen=True)
class OwnAffairs:
    shelf: Shelf
    tables: ShelfTables

    def routes(self) -> Routes:
        return {
            "GET /api/me": lambda asked: me(asked.member),
            "PUT /api/me/portrait": self._choose_portrait,
            "GET /device/data": lambda _: saved_data.save(self.shelf, self.tables.player),
            "POST /device/data": lambda asked: saved_data.load(self.shelf, self.tables.player, asked.content),
            "DELETE /device/data": self._forget,
            "GET /device/unsent": self._unsent,
            "GET /device/marks": lambda _: SomeMarks(self._progress.marks(0, unsent=True)[:MARKS_AT_ONCE]),
            "PUT /device/marks": self._note_clubs_marks,
            "PUT /device/sent/{game_id}": self._note_sent,
        }

    @property
    def _progress(self) -> ShelfProgress:
        return ShelfProgress(self.shelf, self.tables.player)

    def _note_clubs_marks(self, asked: Asked) -> None:
        for mark in asked.body(SomeMarks).marks:
            self._progress.keep(mark, sent=True)

    def _choose_portrait(self, asked: Asked) -> Me:
        self.tables.member = asked.member._replace(portrait=asked.body(NewPortrait).portrait)
        self.shelf.put("portrait", self.tables.member.portrait)
        return me(self.tables.member)

    def _forget(self, _: Asked) -> None:
        for table_id in self.tables.kept():
            self.tables.keep(table_id, None)
        for key, _record in self.shelf.under(prefix := prefix_of(self.tables.player)):
            self.shelf.put(prefix + key, None)

    def _unsent(self, _: Asked) -> list[CarriedPart]:
        """The next part of each table that has a finished hand, oldest first."""
        return [
            CarriedPart(
                table_id, kept.sent, kept.log.splitlines()[kept.sent :][:MOST_EVENTS], kept.waiting_since
            )
            for table_id, kept in sorted(self.tables.kept().items(), key=lambda each: each[1].waiting_since)
            if kept.finished_hands and kept.sent < kept.version and FORMATS[Mode(kept.mode)].travels
        ]

    def _note_sent(self, asked: Asked) -> None:
        if kept := self.tables.find(asked.values["game_id"]):
            kept.sent = asked.body(Received).version
            self.tables.keep(asked.values["game_id"], kept)
