"""A table together with the people at it. Times are seconds since the epoch."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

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

    def record(self, *happened: Event, now: float) -> Sitting:
        table = self.table.record(*happened)
        # The wait for the next hand runs from the first person who is ready for it.
        still_waiting = self.table.ready and table.ready
        return replace(self, table=table, waiting_since=self.waiting_since if still_waiting else now)

    def with_sitter(self, seat: Seat, sitter: Sitter | None) -> Sitting:
        others = {each: other for each, other in self.sitters.items() if each is not seat}
        return replace(self, sitters=others if sitter is None else {**others, seat: sitter})
