"""Gathering friends at a table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from whist.club.codes import plain_code
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import hosting, seating
from whist.club.table.presence import Presence
from whist.club.table.sitting import DEPARTED, Sitting
from whist.club.table.state import Status
from whist.service.play.requests import NewSetup, Removal, Saying, SeatChoice, SeatGiven, Swap, Watching
from whist.service.play.tables import Tables
from whist.service.play.view import GameView, Moment


@dataclass
class FoundTable:
    id: str
    kind: Literal["table", "drive", "circle"] = "table"


@dataclass(frozen=True)
class Friends:
    tables: Tables

    def find(self, code: str) -> FoundTable:
        table_id = self.tables.store.with_code(plain_code(code))
        if table_id is None:
            raise NotFound("no table, drive or circle has that code")
        return FoundTable(table_id)

    def code(self, member: Member | None, table_id: str) -> str:
        code = seating.require_gathering(self.tables.look(table_id, member, quiet=True).sitting).code
        if code is None:
            raise NotFound("this table's code has expired")
        return code

    def join(self, member: Member, table_id: str, asked: SeatChoice) -> GameView:
        def joined(presence: Presence) -> Sitting:
            sitting = seating.require_gathering(presence.sitting)
            return seating.join(sitting, self.tables.sitter(member), asked.seat, presence.now)

        return self.tables.change(table_id, member, joined).view(member.id)

    def arrange(self, member: Member | None, table_id: str, asked: NewSetup) -> GameView:
        def arranged(presence: Presence) -> Sitting:
            old = presence.sitting.table.setup
            rubber = old.rubber if asked.rubber is None else asked.rubber
            new = replace(
                old, level=asked.level or old.level, rules=asked.rules.over(old.rules), rubber=rubber
            )
            hints = old.hints if asked.hints is None else asked.hints
            new = replace(new, hints=hints, clocks=asked.clocks or old.clocks)
            return seating.rearrange(presence, presence.sitting.require_seat(id_of(member)), new)

        return self.tables.change(table_id, member, arranged).view(id_of(member))

    def start(self, member: Member | None, table_id: str) -> GameView:
        def started(presence: Presence) -> Sitting:
            sitting = presence.sitting
            seating.require_host(presence, sitting.require_seat(id_of(member)))
            return self.tables.dealt(sitting) if sitting.table.status is Status.WAITING else sitting

        return self.tables.change(table_id, member, started).view(id_of(member))

    def watch(self, member: Member, table_id: str, asked: Watching) -> GameView:
        def watching(presence: Presence) -> Sitting:
            return hosting.watch(presence, self.tables.sitter(member), wants_seat=asked.wants_seat)

        return self.tables.change(table_id, member, watching).view(member.id)

    def give_seat(self, member: Member | None, table_id: str, asked: SeatGiven) -> GameView:
        return self._as_host(member, table_id, lambda at: hosting.give_seat(at, asked.seat, asked.watcher))

    def swap(self, member: Member | None, table_id: str, asked: Swap) -> GameView:
        return self._as_host(member, table_id, lambda at: hosting.swap(at, asked.seat, asked.to))

    def remove(self, member: Member | None, table_id: str, asked: Removal) -> GameView:
        return self._as_host(member, table_id, lambda at: hosting.remove(at, asked.seat, asked.watcher))

    def say(self, member: Member | None, table_id: str, asked: Saying) -> GameView:
        def said(presence: Presence) -> Sitting:
            sitting = presence.sitting
            seat = sitting.require_seat(id_of(member))
            seating.require_welcome(sitting, sitting.sitters[seat].player_id)
            return hosting.say(presence, seat, asked.phrase)

        return self.tables.change(table_id, member, said).view(id_of(member))

    def leave(self, member: Member | None, table_id: str) -> GameView:
        def left(presence: Presence) -> Sitting:
            sitting = seating.require_gathering(presence.sitting)
            if watcher := sitting.watcher(id_of(member)):
                return hosting.stop_watching(presence, watcher)
            seat, waiting = sitting.require_seat(id_of(member)), sitting.table.status is Status.WAITING
            return seating.vacate(sitting, seat, presence.now) if waiting else sitting

        moment = self.tables.change(table_id, member, left, quiet=True)
        if member and moment.sitting.seat_of(member.id):
            moment = self.see_off(member, table_id, grace=None)
        return moment.view(id_of(member))

    def see_off(self, member: Member, table_id: str, grace: float | None) -> Moment:
        """End a friend's presence after `grace` seconds, or with None hand their seat to a stand-in now."""
        sitting = self.tables.load(table_id)
        seat = sitting.require_seat(member.id)
        sitter = sitting.sitters[seat]
        until = DEPARTED if grace is None else min(sitter.present_until, self.tables.clock() + grace)
        return self.tables.note_presence(sitting, seat, replace(sitter, present_until=until), is_news=True)

    def _as_host(
        self, member: Member | None, table_id: str, decide: Callable[[Presence], Sitting]
    ) -> GameView:
        def decided(presence: Presence) -> Sitting:
            seating.require_host(presence, presence.sitting.require_seat(id_of(member)))
            return decide(presence)

        return self.tables.change(table_id, member, decided).view(id_of(member))
