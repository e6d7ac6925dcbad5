"""The one path by which a table changes: load, decide, let quick CPU players answer, commit, announce."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from whist.club.changes import Change
from whist.club.errors import NotAllowed, NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import seating
from whist.club.table.cpu_turns import settled
from whist.club.table.dealing import next_hand
from whist.club.table.events import Dealt, Event
from whist.club.table.formats.format import DaySeeds
from whist.club.table.presence import PRESENCE_SECONDS, Patience, Presence, greeted
from whist.club.table.setup import Setup
from whist.club.table.sitting import Sitter, Sitting
from whist.club.table.state import Status, Table
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.service.play.view import Moment
from whist.service.ports import Chance, Clock
from whist.service.storage import Overtaken, TableStore

CODE_LENGTH = 6


class Audience(Protocol):
    def announce(self, moment: Moment, happened: Sequence[Event]) -> None:
        """These events have been stored, or with none, someone has come or gone."""

    def summon(self, moment: Moment) -> None:
        """The table is owed a card of Hard's. See that `HardTurns.play` is called, and do not wait for it."""


@dataclass(frozen=True)
class Tables:
    store: TableStore
    audience: Audience
    clock: Clock
    chance: Chance
    day_seeds: DaySeeds
    patience: Patience

    def sitter(self, member: Member) -> Sitter:
        """`member` as they sit down."""
        now = self.clock()
        return Sitter(member.id, member.name, now, now + PRESENCE_SECONDS, member.portrait)

    def open(
        self,
        member: Member,
        setup: Setup,
        seat: Seat = Seat.SOUTH,
        hand: Hand | None = None,
        create: Callable[[Sitting], None] | None = None,
    ) -> Moment:
        """A new table, dealt `hand` or its own first unless people are to gather. `create` stores it."""
        setup = replace(setup, seed=self.chance.cpu_seed()) if setup.seed is None else setup
        names = self.chance.token(10), self.chance.code(CODE_LENGTH)
        sitting = seating.open_table(*names, setup, self.sitter(member), seat, self.clock())
        presence = self._settled(sitting if sitting.table.format.gathers else self.dealt(sitting, hand))
        (create or self.store.create)(presence.sitting)
        return self._committed(presence, presence.sitting.table.log)

    def attempt(self, member: Member, table_or_new: Callable[[], str | Moment]) -> Moment:
        """A table that a player gets only one of. If another request opens it first, go to that one."""
        while True:
            with suppress(Overtaken):
                found = table_or_new()
                return self.look(found, member) if isinstance(found, str) else found

    def dealt(self, sitting: Sitting, hand: Hand | None = None) -> Sitting:
        return sitting.record(Dealt(hand or self._next_hand(sitting.table)), now=self.clock())

    def load(self, table_id: str) -> Sitting:
        """The table, whoever asks: `look` and `require_seat` are what check a player. Raises NotFound."""
        if table_id.isascii() and table_id.isalnum() and (sitting := self.store.load(table_id)):
            return sitting
        raise NotFound("there is no such game")

    def glance(self, table_id: str) -> Moment:
        """The table as it stands. Nobody counts as present for it, and nothing falls due."""
        return Moment(self._presence(self.load(table_id)))

    def look(self, table_id: str, member: Member | None, *, quiet: bool = False) -> Moment:
        """The table for someone who sits at it or watches, or for anyone while it waits.

        Time-outs fall due here. A `quiet` look is one that the player did not ask for, and does not bring
        back someone who has left.
        """

        def unchanged(presence: Presence) -> Sitting:
            sitting = presence.sitting
            if sitting.table.status is not Status.WAITING and not sitting.watcher(id_of(member)):
                sitting.require_seat(id_of(member))
            return sitting

        return self.change(table_id, member, unchanged, quiet=quiet)

    def move(
        self, table_id: str, member: Member | None, move: Callable[[Table, Seat], list[Event]]
    ) -> Moment:
        def moved(presence: Presence) -> Sitting:
            sitting = presence.sitting
            seat = sitting.require_seat(id_of(member))
            if sitting.table.setup.carried:
                raise NotAllowed("this game goes on only on the device where it began")
            happened = move(sitting.table, seat)
            return sitting.record(*happened, now=presence.now) if happened else sitting

        return self.change(table_id, member, moved)

    def change(
        self,
        table_id: str,
        member: Member | None,
        decide: Callable[[Presence], Sitting],
        *,
        quiet: bool = False,
    ) -> Moment:
        """Apply `decide`, again if another writer gets in first. `member` counts as present."""
        while True:
            before = self._greet(self.load(table_id), member, quiet)
            presence = self._settled(decide(self._presence(before)))
            change = Change(before, presence.sitting, by_person=member is not None)
            if not change.events:
                # A stand-in's turn falls due without a commit, and a server that was thinking may have died.
                return self._owing(Moment(presence)) if before.table.format.gathers else Moment(presence)
            with suppress(Overtaken):
                self.store.save(change)
                return self._committed(presence, change.events)

    def note_presence(self, sitting: Sitting, seat: Seat, sitter: Sitter, *, is_news: bool) -> Moment:
        self.store.note_presence(sitting.id, sitter, is_news=is_news)
        moment = Moment(self._presence(sitting.with_sitter(seat, sitter)))
        if is_news:
            self.audience.announce(moment, ())
        return moment

    def _greet(self, sitting: Sitting, member: Member | None, quiet: bool) -> Sitting:
        if (watcher := sitting.watcher(id_of(member))) and (watcher := greeted(watcher, self.clock())):
            self.store.note_presence(sitting.id, watcher, is_news=False)
            return sitting.with_guest(watcher)
        seat = sitting.seat_of(member.id) if member and sitting.table.format.gathers else None
        if seat is None or (quiet and sitting.sitters[seat].has_left):
            return sitting
        now = self.clock()
        sitter = greeted(sitting.sitters[seat], now)
        if sitter is None:
            return sitting
        return self.note_presence(sitting, seat, sitter, is_news=sitter.arrived_at == now).sitting

    def _presence(self, sitting: Sitting) -> Presence:
        return Presence(sitting, self.clock(), self.patience)

    def _settled(self, sitting: Sitting) -> Presence:
        return settled(self._presence(sitting), self._next_hand)

    def _next_hand(self, table: Table) -> Hand:
        return next_hand(table, self.chance.shuffler(table.deal_number), self.day_seeds)

    def _committed(self, presence: Presence, happened: Sequence[Event]) -> Moment:
        moment = Moment(presence)
        self.audience.announce(moment, happened)
        return self._owing(moment)

    def _owing(self, moment: Moment) -> Moment:
        if moment.presence.card_owed:
            self.audience.summon(moment)
        return moment
