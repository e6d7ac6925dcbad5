"""The one path by which a table changes: load, decide, play the quick CPU cards, commit, publish."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from whist.club.changes import Change
from whist.club.errors import NotAllowed, NotFound
from whist.club.members.member import Member, id_of
from whist.club.tables import seating
from whist.club.tables.cpu_turns import deal_and_play_cpu_cards
from whist.club.tables.dealing import next_hand
from whist.club.tables.events import Dealt, Event
from whist.club.tables.formats import DaySeeds
from whist.club.tables.live_table import LiveTable, Timeouts, arriving, with_heartbeat
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable
from whist.club.tables.setup import Setup
from whist.club.tables.state import Status, Table
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.service.ports import Clock, Randomness
from whist.service.storage import TableStore, VersionConflict

CODE_LENGTH = 6


class Notifier(Protocol):
    def publish(self, live: LiveTable, events: Sequence[Event]) -> None:
        """Tell watchers that `events` have been stored. With no events, someone has come or gone."""

    def request_cpu_turn(self, live: LiveTable) -> None:
        """Arrange for `HardTurns.play` to be called, because it is Hard's turn. This must not wait for it."""


@dataclass(frozen=True)
class Tables:
    store: TableStore
    notifier: Notifier
    clock: Clock
    randomness: Randomness
    day_seeds: DaySeeds
    timeouts: Timeouts

    def open(
        self,
        member: Member,
        setup: Setup,
        seat: Seat = Seat.SOUTH,
        hand: Hand | None = None,
        create: Callable[[SeatedTable], None] | None = None,
    ) -> LiveTable:
        """Make a table and, unless it waits for friends, deal `hand` or a new one.

        `create` replaces the store's own `create`, for a caller that stores more in the same transaction.
        """
        setup = replace(setup, seed=self.randomness.cpu_seed()) if setup.seed is None else setup
        table_id, code, now = self.randomness.token(10), self.randomness.code(CODE_LENGTH), self.clock()
        seated = seating.open_table(table_id, code, setup, arriving(member, now), seat, now)
        live = self._deal_and_play_cpu_cards(
            seated if seated.table.format.multiplayer else self.deal(seated, hand)
        )
        (create or self.store.create)(live.seated)
        self._publish(live, live.table.log)
        return live

    def resume_or_open(self, member: Member, find_or_open: Callable[[], str | LiveTable]) -> LiveTable:
        """For a table that a player gets only one of. `find_or_open` gives its id, or else opens it.

        If another request opens it at the same time, this one tries again and finds that table.
        """
        while True:
            with suppress(VersionConflict):
                found = find_or_open()
                return self.refresh(found, member) if isinstance(found, str) else found

    def deal(self, seated: SeatedTable, hand: Hand | None = None) -> SeatedTable:
        return seated.record(Dealt(hand or self._next_hand(seated.table)), now=self.clock())

    def load(self, table_id: str) -> SeatedTable:
        """Load a table without checking who is asking. Raises NotFound."""
        if table_id.isascii() and table_id.isalnum() and (seated := self.store.load(table_id)):
            return seated
        raise NotFound("there is no such game")

    def peek(self, table_id: str) -> LiveTable:
        """Load a table as it stands now. Unlike `refresh`, this writes nothing."""
        return self._live(self.load(table_id))

    def refresh(self, table_id: str, member: Member | None, *, quiet: bool = False) -> LiveTable:
        """Record the member's heartbeat, and play or deal whatever a time-out has made due.

        The member must be seated or watching, unless the table is still waiting for players.
        With `quiet`, a member who has left the table is not brought back to it.
        """

        def unchanged(live: LiveTable) -> SeatedTable:
            if live.table.status is not Status.WAITING and not live.seated.watcher(id_of(member)):
                live.seated.require_seat(id_of(member))
            return live.seated

        return self.change(table_id, member, unchanged, quiet=quiet)

    def move(
        self, table_id: str, member: Member | None, move: Callable[[Table, Seat], list[Event]]
    ) -> LiveTable:
        """Record the events that `move` gives for the member's seat."""

        def moved(live: LiveTable) -> SeatedTable:
            seat = live.seated.require_seat(id_of(member))
            if live.table.setup.synced:
                raise NotAllowed("this game goes on only on the device where it began")
            events = move(live.table, seat)
            return live.seated.record(*events, now=live.now) if events else live.seated

        return self.change(table_id, member, moved)

    def change(
        self,
        table_id: str,
        member: Member | None,
        decide: Callable[[LiveTable], SeatedTable],
        *,
        quiet: bool = False,
    ) -> LiveTable:
        """Record the member's heartbeat, apply `decide`, add the CPU cards and deals that follow, and commit.

        If another writer commits first, it all starts again from that writer's version.
        """
        while True:
            before = self._record_heartbeat(self.load(table_id), member, quiet)
            live = self._deal_and_play_cpu_cards(decide(self._live(before)))
            change = Change(before, live.seated, by_person=member is not None)
            if not change.events:
                # Among friends, Hard's turn to stand in for an absent player comes with no commit.
                if before.table.format.multiplayer and live.card_owed:
                    self.notifier.request_cpu_turn(live)
                return live
            with suppress(VersionConflict):
                self.store.save(change)
                self._publish(live, change.events)
                return live

    def save_heartbeat(
        self, seated: SeatedTable, seat: Seat, occupant: SeatedPlayer, *, notify: bool
    ) -> LiveTable:
        self.store.save_heartbeat(seated.id, occupant, notify=notify)
        live = self._live(seated.with_occupant(seat, occupant))
        if notify:
            self.notifier.publish(live, ())
        return live

    def _record_heartbeat(self, seated: SeatedTable, member: Member | None, quiet: bool) -> SeatedTable:
        now = self.clock()
        if (watcher := seated.watcher(id_of(member))) and (watcher := with_heartbeat(watcher, now)):
            self.store.save_heartbeat(seated.id, watcher, notify=False)
            return seated.with_visitor(watcher)
        seat = seated.seat_of(member.id) if member and seated.table.format.multiplayer else None
        if seat is None or (quiet and seated.occupants[seat].has_left):
            return seated
        occupant = with_heartbeat(seated.occupants[seat], now)
        if occupant is None:
            return seated
        return self.save_heartbeat(seated, seat, occupant, notify=occupant.arrived_at == now).seated

    def _live(self, seated: SeatedTable) -> LiveTable:
        return LiveTable(seated, self.clock(), self.timeouts)

    def _deal_and_play_cpu_cards(self, seated: SeatedTable) -> LiveTable:
        return deal_and_play_cpu_cards(self._live(seated), self._next_hand)

    def _next_hand(self, table: Table) -> Hand:
        return next_hand(table, self.randomness.shuffler(table.deal_number), self.day_seeds)

    def _publish(self, live: LiveTable, events: Sequence[Event]) -> None:
        self.notifier.publish(live, events)
        if live.card_owed:
            self.notifier.request_cpu_turn(live)
