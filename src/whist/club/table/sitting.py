"""A table together with the people at it. Times are seconds since the epoch."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from whist.club.errors import NotAllowed
from whist.club.table.events import Event
from whist.club.table.state import Table
from whist.rules.seats import Seat

DEPARTED = 0.0
"""The `present_until` of someone who said goodbye, and so is not waited for."""


@dataclass(frozen=True, slots=True)
class Sitter:
    player_id: int
    name: str
    arrived_at: float
    """When their present, unbroken stay began."""
    present_until: float
    portrait: str | None = None

    @property
    def has_left(self) -> bool:
        return self.present_until == DEPARTED


class Standing(StrEnum):
    WATCHING = "watching"
    ASKING = "asking"
    """Watching, and wanting a seat."""
    NOT_WATCHING = "not_watching"
    REMOVED = "removed"

    @property
    def watches(self) -> bool:
        return self in (Standing.WATCHING, Standing.ASKING)


class Stint(NamedTuple):
    """A seat given up. Hands `first` to `last` are theirs, and they saw its cards up to hand `seen`."""

    seat: Seat
    first: int
    last: int
    seen: int


@dataclass(frozen=True, kw_only=True)
class Guest(Sitter):
    """Someone who has watched a table, or changed or lost a seat at it. They may have one now."""

    number: int
    standing: Standing = Standing.NOT_WATCHING
    stints: tuple[Stint, ...] = ()

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.player_id, self.name, self.arrived_at, self.present_until, self.portrait)


@dataclass(frozen=True, slots=True)
class Sitting:
    id: str
    table: Table
    sitters: Mapping[Seat, Sitter]
    waiting_since: float
    """When the table began to wait for whatever it needs next."""
    code: str | None = None
    sealed: bool = False
    """Other tables have still to play its deal, which may not be shown or passed on until they have."""
    guests: tuple[Guest, ...] = ()

    @property
    def is_owed_a_card(self) -> bool:
        """Whether a server must play on unasked. Where people gather, play moves only while one looks."""
        return self.table.is_cpus_turn and not (self.table.format.gathers or self.table.setup.carried)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat, sitter in self.sitters.items() if sitter.player_id == player_id), None)

    def require_seat(self, player_id: int | None) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            raise NotAllowed("you have no seat at this table")
        return seat

    def guest(self, player_id: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.player_id == player_id), None)

    def watcher(self, player_id: int | None) -> Guest | None:
        return guest if (guest := self.guest(player_id)) and guest.standing.watches else None

    def people_in(self, number: int) -> dict[Seat, Sitter]:
        """Whose seats they were in that hand."""
        now = {seat: each for seat, each in self.sitters.items() if self.table.held_since(seat) <= number}
        return now | {
            s.seat: each for each in self.guests for s in each.stints if s.first <= number <= s.last
        }

    def seat_in(self, number: int, player_id: int | None) -> Seat | None:
        return next(
            (seat for seat, each in self.people_in(number).items() if each.player_id == player_id), None
        )

    def as_guest(self, sitter: Sitter) -> Guest:
        times = sitter.arrived_at, sitter.present_until
        if known := self.guest(sitter.player_id):
            return replace(known, arrived_at=times[0], present_until=times[1])
        number = max((guest.number for guest in self.guests), default=0) + 1
        return Guest(sitter.player_id, sitter.name, *times, sitter.portrait, number=number)

    def with_guest(self, guest: Guest) -> Sitting:
        others = (each for each in self.guests if each.player_id != guest.player_id)
        return replace(self, guests=tuple(sorted((*others, guest), key=lambda each: each.number)))

    def with_stint_ended(self, seat: Seat) -> Sitting:
        """Before a seat changes hands, so that the hands played in it so far stay their player's."""
        table, guest = self.table, self.as_guest(self.sitters[seat])
        if table.game is None:
            return self
        stint = Stint(seat, table.held_since(seat), len(table.finished), table.deal_number)
        is_news = stint not in guest.stints
        return self.with_guest(replace(guest, stints=(*guest.stints, stint))) if is_news else self

    def record(self, *happened: Event, now: float) -> Sitting:
        table = self.table.record(*happened)
        # The wait for the next hand runs from the first person who is ready for it.
        since = self.waiting_since if self.table.ready and table.ready else now
        return Sitting(self.id, table, self.sitters, since, self.code, self.sealed, self.guests)

    def with_sitter(self, seat: Seat, sitter: Sitter | None) -> Sitting:
        others = {each: other for each, other in self.sitters.items() if each is not seat}
        return replace(self, sitters=others if sitter is None else {**others, seat: sitter})
