"""Who is present at a table, their time-outs, and what is due.

A time-out runs only while somebody else is present to be kept waiting. So an empty table pauses, and whoever
returns to it gets the full time.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import NamedTuple, TypeVar

from whist.club.members.member import Member
from whist.club.tables.events import By
from whist.club.tables.seated_table import DEPARTED, SeatedPlayer, SeatedTable, TableVisitor, VisitorStatus
from whist.club.tables.setup import Clocks
from whist.club.tables.state import Status, Table
from whist.rules.seats import SEATS, Seat

PRESENCE_SECONDS = 15.0
"""How long a heartbeat keeps someone present."""

Person = TypeVar("Person", bound=SeatedPlayer)
_PACES = {Clocks.NORMAL: 1, Clocks.SLOW: 3, Clocks.OFF: inf}
_LOBBY_WAITS = 6
"""A lobby seat is kept this many times longer than a seat in play, so that there is time to send a link."""


@dataclass(frozen=True, slots=True)
class Timeouts:
    """How many seconds friends wait for each other."""

    away: float = 30
    turn: float = 90
    next_hand: float = 30

    @property
    def last_call(self) -> float:
        """The last seconds of a turn, when the countdown shows.

        After one time-out, a turn is only this long.
        """
        return self.turn / 4


class Wait(StrEnum):
    AWAY = "away"
    SLOW = "slow"
    NEXT_HAND = "next_hand"


class Countdown(NamedTuple):
    ends_at: float
    seats: tuple[Seat, ...]
    reason: Wait


class CardOwed(NamedTuple):
    """It is a CPU player's turn to choose a card for `seat`."""

    seat: Seat
    by: By


def arriving(member: Member, now: float) -> SeatedPlayer:
    """A member who sits down or starts to watch at `now`."""
    return SeatedPlayer(member.id, member.name, now, now + PRESENCE_SECONDS, member.portrait)


def with_heartbeat(occupant: Person, now: float) -> Person | None:
    """`occupant` with their presence extended, or None if their last heartbeat is too recent to rewrite."""
    until = now + PRESENCE_SECONDS
    if occupant.present_until > until - PRESENCE_SECONDS / 3:
        return None
    return replace(
        occupant, arrived_at=occupant.arrived_at if occupant.present_until > now else now, present_until=until
    )


@dataclass(frozen=True, eq=False, slots=True)
class LiveTable:
    """A seated table at one time, which settles who is present and which time-outs have run out."""

    seated: SeatedTable
    now: float
    timeouts: Timeouts

    @property
    def table(self) -> Table:
        return self.seated.table

    @property
    def present(self) -> tuple[Seat, ...]:
        table, occupants = self.seated.table, self.seated.occupants
        if not table.format.multiplayer:
            return () if table.setup.synced else table.people
        return tuple(seat for seat in table.people if occupants[seat].present_until > self.now)

    @property
    def host(self) -> Seat | None:
        """The host's seat: of the people present, the one who sat down first."""
        return next(iter(self.present or self.table.people), None)

    @property
    def watchers(self) -> list[TableVisitor]:
        return [
            each for each in self.seated.visitors if each.status.watches and each.present_until > self.now
        ]

    @property
    def is_someone_asking(self) -> bool:
        """Whether a watcher who is here would like a seat."""
        return any(each.status is VisitorStatus.ASKING for each in self.watchers)

    @property
    def lapsed(self) -> Seat | None:
        """A lobby seat that is to be freed, because its holder has been away too long."""
        table = self.table
        if table.status is not Status.WAITING:
            return None
        return next(
            (seat for seat in table.people if self._stand_in_at(seat, _LOBBY_WAITS) <= self.now), None
        )

    def has_stand_in(self, seat: Seat) -> bool:
        return self._stand_in_at(seat) <= self.now and self.table.status is not Status.WAITING

    @property
    def card_owed(self) -> CardOwed | None:
        table = self.seated.table
        seat = table.turn
        if seat is None or not self.present:
            return None
        if seat not in table.people:
            return CardOwed(seat, By.CPU)
        if not table.format.multiplayer:
            return None
        if self.has_stand_in(seat):
            return CardOwed(seat, By.CPU)
        return CardOwed(seat, By.TIMEOUT) if self._timeout_at(seat) <= self.now else None

    @property
    def deal_owed(self) -> bool:
        if self.table.ready.isdisjoint(self.present):
            return False
        return not self._unready or self._deal_at <= self.now

    @property
    def countdown(self) -> Countdown | None:
        """The time-out that ends soonest, of those that players are shown."""
        table, clocks = self.seated.table, []
        if not table.format.multiplayer or table.status is Status.WAITING:
            return None
        if table.status is not Status.GAME_OVER:
            clocks += [Countdown(self._stand_in_at(seat), (seat,), Wait.AWAY) for seat in table.people]
        if table.turn in table.people and self._timeout_at(table.turn) <= self.now + self.timeouts.last_call:
            clocks.append(Countdown(self._timeout_at(table.turn), (table.turn,), Wait.SLOW))
        if self._unready:
            clocks.append(Countdown(self._deal_at, self._unready, Wait.NEXT_HAND))
        return min((clock for clock in clocks if self.now < clock.ends_at < inf), default=None)

    @property
    def _unready(self) -> tuple[Seat, ...]:
        table = self.seated.table
        return tuple(seat for seat in table.people if seat not in table.ready and not self.has_stand_in(seat))

    def _first_arrival(self, among: set[Seat]) -> float:
        """The earliest arrival among the people now present in these seats, or infinity if there are none."""
        occupants = self.seated.occupants
        return min((occupants[seat].arrived_at for seat in self.present if seat in among), default=inf)

    def _stand_in_at(self, seat: Seat, waits: int = 1) -> float:
        if seat in self.present or seat not in self.seated.occupants:
            return inf
        gone_at = self.seated.occupants[seat].present_until
        if gone_at == DEPARTED:
            return DEPARTED
        return max(gone_at, self._first_arrival(set(SEATS))) + self._paced(self.timeouts.away * waits)

    def _timeout_at(self, seat: Seat) -> float:
        allowed = self.timeouts.last_call if seat in self.table.timed_out else self.timeouts.turn
        # In a drive, even a person alone at their table keeps the other tables waiting.
        waiting = set(SEATS) if self.table.setup.drive else set(SEATS) - {seat}
        return max(self.seated.waiting_since, self._first_arrival(waiting)) + self._paced(allowed)

    @property
    def _deal_at(self) -> float:
        if self.is_someone_asking and self.table.is_between_games and self.host not in self.table.ready:
            return inf  # The host may be finding them a seat.
        since = max(self.seated.waiting_since, self._first_arrival(set(self.table.ready)))
        return since + self._paced(self.timeouts.next_hand)

    def _paced(self, seconds: float) -> float:
        return seconds * _PACES[self.table.setup.clocks] if seconds else 0
