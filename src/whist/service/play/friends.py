"""Gathering friends at a table."""

from dataclasses import dataclass, replace
from typing import Literal

from whist.club.codes import plain_code
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import seating
from whist.club.table.presence import Presence
from whist.club.table.sitting import DEPARTED, Sitting
from whist.club.table.state import Status
from whist.service.play.requests import NewSetup, SeatChoice
from whist.service.play.tables import Tables
from whist.service.play.view import GameView, Moment


@dataclass
class FoundTable:
    id: str
    kind: Literal["table", "drive"] = "table"


@dataclass(frozen=True)
class Friends:
    tables: Tables

    def find(self, code: str) -> FoundTable:
        table_id = self.tables.store.with_code(plain_code(code))
        if table_id is None:
            raise NotFound("no table has that code")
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
            return seating.rearrange(presence, presence.sitting.require_seat(id_of(member)), new)

        return self.tables.change(table_id, member, arranged).view(id_of(member))

    def start(self, member: Member | None, table_id: str) -> GameView:
        def started(presence: Presence) -> Sitting:
            sitting = presence.sitting
            seating.require_host(presence, sitting.require_seat(id_of(member)))
            return self.tables.dealt(sitting) if sitting.table.status is Status.WAITING else sitting

        return self.tables.change(table_id, member, started).view(id_of(member))

    def leave(self, member: Member | None, table_id: str) -> GameView:
        def left(presence: Presence) -> Sitting:
            sitting = seating.require_gathering(presence.sitting)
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
