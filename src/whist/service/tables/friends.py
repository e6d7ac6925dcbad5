"""The use cases of a friends' table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from whist.club.codes import plain_code
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.tables import hosting, seating
from whist.club.tables.live_table import LiveTable, arriving
from whist.club.tables.seated_table import DEPARTED, SeatedTable, VisitorStatus
from whist.club.tables.state import Status
from whist.service.ports import Clock
from whist.service.storage import TableStore
from whist.service.tables.requests import NewSetup, Removal, Saying, SeatChoice, SeatGiven, Swap, Watching
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view


@dataclass
class FoundTable:
    id: str
    kind: Literal["table", "drive", "circle"] = "table"


@dataclass
class Admission:
    removed: bool
    """The host has removed the caller, who can therefore neither play nor watch."""


@dataclass(frozen=True)
class Friends:
    tables: Tables
    store: TableStore
    clock: Clock

    def find(self, code: str) -> FoundTable:
        table_id = self.store.with_code(plain_code(code))
        if table_id is None:
            raise NotFound("no table, drive or circle has that code")
        return FoundTable(table_id)

    def code(self, member: Member | None, table_id: str) -> str:
        code = seating.require_multiplayer(self.tables.refresh(table_id, member, quiet=True).seated).code
        if code is None:
            raise NotFound("this table's code has expired")
        return code

    def admission(self, member: Member | None, table_id: str) -> Admission:
        visitor = self.tables.load(table_id).visitor(id_of(member))
        return Admission(removed=visitor is not None and visitor.status is VisitorStatus.REMOVED)

    def join(self, member: Member, table_id: str, request: SeatChoice) -> GameView:
        def joined(live: LiveTable) -> SeatedTable:
            seated = seating.require_multiplayer(live.seated)
            return seating.join(seated, arriving(member, live.now), request.seat, live.now)

        return table_view(self.tables.change(table_id, member, joined), member.id)

    def arrange(self, member: Member | None, table_id: str, request: NewSetup) -> GameView:
        def arranged(live: LiveTable) -> SeatedTable:
            old = live.table.setup
            rubber = old.rubber if request.rubber is None else request.rubber
            new = replace(
                old, level=request.level or old.level, rules=request.rules.over(old.rules), rubber=rubber
            )
            hints = old.hints if request.hints is None else request.hints
            new = replace(new, hints=hints, clocks=request.clocks or old.clocks)
            return seating.rearrange(live, live.seated.require_seat(id_of(member)), new)

        return table_view(self.tables.change(table_id, member, arranged), id_of(member))

    def start(self, member: Member | None, table_id: str) -> GameView:
        def started(live: LiveTable) -> SeatedTable:
            seated = live.seated
            seating.require_host(live, seated.require_seat(id_of(member)))
            return self.tables.deal(seated) if seated.table.status is Status.WAITING else seated

        return table_view(self.tables.change(table_id, member, started), id_of(member))

    def watch(self, member: Member, table_id: str, request: Watching) -> GameView:
        def watching(live: LiveTable) -> SeatedTable:
            return hosting.watch(live, arriving(member, live.now), wants_seat=request.wants_seat)

        return table_view(self.tables.change(table_id, member, watching), member.id)

    def give_seat(self, member: Member | None, table_id: str, request: SeatGiven) -> GameView:
        return self._as_host(
            member, table_id, lambda at: hosting.give_seat(at, request.seat, request.watcher)
        )

    def hold(self, member: Member | None, table_id: str) -> GameView:
        return self._as_host(member, table_id, hosting.hold_next_game)

    def swap(self, member: Member | None, table_id: str, request: Swap) -> GameView:
        return self._as_host(member, table_id, lambda at: hosting.swap(at, request.seat, request.to))

    def remove(self, member: Member | None, table_id: str, request: Removal) -> GameView:
        return self._as_host(member, table_id, lambda at: hosting.remove(at, request.seat, request.watcher))

    def say(self, member: Member | None, table_id: str, request: Saying) -> GameView:
        def said(live: LiveTable) -> SeatedTable:
            seated = live.seated
            seat = seated.require_seat(id_of(member))
            seating.require_welcome(seated, seated.occupants[seat].player_id)
            return hosting.say(live, seat, request.phrase)

        return table_view(self.tables.change(table_id, member, said), id_of(member))

    def leave(self, member: Member | None, table_id: str) -> GameView:
        def left(live: LiveTable) -> SeatedTable:
            seated = seating.require_multiplayer(live.seated)
            if watcher := seated.watcher(id_of(member)):
                return hosting.stop_watching(live, watcher)
            seat, waiting = seated.require_seat(id_of(member)), seated.table.status is Status.WAITING
            return seating.vacate(seated, seat, live.now) if waiting else seated

        live = self.tables.change(table_id, member, left, quiet=True)
        if member and live.seated.seat_of(member.id):
            live = self.record_departure(member, table_id, grace=None)
        return table_view(live, id_of(member))

    def record_departure(self, member: Member, table_id: str, grace: float | None) -> LiveTable:
        """Mark a player as away after `grace` seconds. If it is None, a CPU player stands in at once."""
        seated = self.tables.load(table_id)
        seat = seated.require_seat(member.id)
        occupant = seated.occupants[seat]
        until = DEPARTED if grace is None else min(occupant.present_until, self.clock() + grace)
        return self.tables.save_heartbeat(seated, seat, replace(occupant, present_until=until), notify=True)

    def _as_host(
        self, member: Member | None, table_id: str, decide: Callable[[LiveTable], SeatedTable]
    ) -> GameView:
        def decided(live: LiveTable) -> SeatedTable:
            seating.require_host(live, live.seated.require_seat(id_of(member)))
            return decide(live)

        return table_view(self.tables.change(table_id, member, decided), id_of(member))
