"""A table with its id and the people at it. Times are seconds since the epoch."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from whist.club.errors import NotAllowed
from whist.club.tables.events import Event
from whist.club.tables.state import Table
from whist.rules.seats import Seat

DEPARTED = 0.0
"""The `present_until` of someone who chose to leave, and so is not waited for."""


@dataclass(frozen=True, slots=True)
class SeatedPlayer:
    player_id: int
    name: str
    arrived_at: float
    """When their current unbroken stay at the table began."""
    present_until: float
    portrait: str | None = None

    @property
    def has_left(self) -> bool:
        return self.present_until == DEPARTED


class VisitorStatus(StrEnum):
    WATCHING = "watching"
    ASKING = "asking"
    """Watching, and wanting a seat."""
    UNSEATED = "unseated"
    """Watching, because the host has freed their seat or given it to someone else."""
    NOT_WATCHING = "not_watching"
    REMOVED = "removed"

    @property
    def watches(self) -> bool:
        return self in (VisitorStatus.WATCHING, VisitorStatus.ASKING, VisitorStatus.UNSEATED)


class Stint(NamedTuple):
    """The time that someone held a seat which they have since given up.

    Hands `first` to `last` are credited to them. They saw that seat's cards up to hand `seen`.
    """

    seat: Seat
    first: int
    last: int
    seen: int


@dataclass(frozen=True, kw_only=True)
class TableVisitor(SeatedPlayer):
    """Someone who has watched a table, or has changed or lost a seat at it. They may be seated now."""

    number: int
    status: VisitorStatus = VisitorStatus.NOT_WATCHING
    stints: tuple[Stint, ...] = ()

    @property
    def occupant(self) -> SeatedPlayer:
        return SeatedPlayer(self.player_id, self.name, self.arrived_at, self.present_until, self.portrait)


@dataclass(frozen=True, slots=True)
class SeatedTable:
    id: str
    table: Table
    occupants: Mapping[Seat, SeatedPlayer]
    waiting_since: float
    """When the table began to wait for its next card or deal."""
    code: str | None = None
    sealed: bool = False
    """The deal must stay secret, because other tables of a duplicate drive have yet to play it."""
    visitors: tuple[TableVisitor, ...] = ()

    @property
    def is_owed_a_card(self) -> bool:
        """Whether a server must play a CPU card even if nobody asks.

        At a table for several people it need not, since play there moves only while someone is present.
        """
        return self.table.is_cpus_turn and not (self.table.format.multiplayer or self.table.setup.synced)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next(
            (seat for seat, occupant in self.occupants.items() if occupant.player_id == player_id), None
        )

    def require_seat(self, player_id: int | None) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            raise NotAllowed("you have no seat at this table")
        return seat

    def visitor(self, player_id: int | None) -> TableVisitor | None:
        return next((visitor for visitor in self.visitors if visitor.player_id == player_id), None)

    def watcher(self, player_id: int | None) -> TableVisitor | None:
        return visitor if (visitor := self.visitor(player_id)) and visitor.status.watches else None

    def people_in(self, number: int) -> dict[Seat, SeatedPlayer]:
        """Who held each seat in hand `number`."""
        now = {seat: each for seat, each in self.occupants.items() if self.table.held_since(seat) <= number}
        return now | {
            s.seat: each for each in self.visitors for s in each.stints if s.first <= number <= s.last
        }

    def seat_in(self, number: int, player_id: int | None) -> Seat | None:
        return next(
            (seat for seat, each in self.people_in(number).items() if each.player_id == player_id), None
        )

    def as_visitor(self, occupant: SeatedPlayer) -> TableVisitor:
        times = occupant.arrived_at, occupant.present_until
        if known := self.visitor(occupant.player_id):
            return replace(known, arrived_at=times[0], present_until=times[1])
        number = max((visitor.number for visitor in self.visitors), default=0) + 1
        return TableVisitor(occupant.player_id, occupant.name, *times, occupant.portrait, number=number)

    def with_visitor(self, visitor: TableVisitor) -> SeatedTable:
        others = (each for each in self.visitors if each.player_id != visitor.player_id)
        return replace(self, visitors=tuple(sorted((*others, visitor), key=lambda each: each.number)))

    def with_stint_ended(self, seat: Seat) -> SeatedTable:
        """Record the holder's stint before `seat` changes hands, so that their past hands stay credited."""
        table, visitor = self.table, self.as_visitor(self.occupants[seat])
        if table.game is None:
            return self
        stint = Stint(seat, table.held_since(seat), len(table.finished), table.deal_number)
        notify = stint not in visitor.stints
        return self.with_visitor(replace(visitor, stints=(*visitor.stints, stint))) if notify else self

    def record(self, *new_events: Event, now: float) -> SeatedTable:
        table = self.table.record(*new_events)
        # The time-out for the next hand starts when the first person is ready, and not again for each.
        since = self.waiting_since if self.table.ready and table.ready else now
        return SeatedTable(self.id, table, self.occupants, since, self.code, self.sealed, self.visitors)

    def with_occupant(self, seat: Seat, occupant: SeatedPlayer | None) -> SeatedTable:
        others = {each: other for each, other in self.occupants.items() if each is not seat}
        return replace(self, occupants=others if occupant is None else {**others, seat: occupant})
