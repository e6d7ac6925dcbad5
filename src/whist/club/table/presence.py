"""Who is at a table, how long the others wait for them, and what the table is owed meanwhile.

Every clock runs only while somebody else is there to be kept waiting. So an empty table pauses,
and whoever comes back to it finds the full time allowed.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import NamedTuple, TypeVar

from whist.club.table.events import By
from whist.club.table.setup import Clocks
from whist.club.table.sitting import DEPARTED, Guest, Sitter, Sitting
from whist.club.table.state import Status
from whist.rules.seats import SEATS, Seat

PRESENCE_SECONDS = 15.0
"""How long one sign of life counts for."""

Someone = TypeVar("Someone", bound=Sitter)
_PACES = {Clocks.NORMAL: 1, Clocks.SLOW: 3, Clocks.OFF: inf}
_LOBBY_WAITS = 6
"""A lobby seat is kept for this many times the wait for someone who is away: long enough to send a link."""


@dataclass(frozen=True, slots=True)
class Patience:
    """How many seconds friends wait for each other."""

    away: float = 30
    turn: float = 90
    next_hand: float = 30

    @property
    def last_call(self) -> float:
        """The end of a turn, for which the countdown shows, and all that is allowed after one timeout."""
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
    """A CPU player is to choose the card of `seat`."""

    seat: Seat
    by: By


def greeted(sitter: Someone, now: float) -> Someone | None:
    """`sitter` after a sign of life, or None while their last is too fresh to be worth storing again."""
    until = now + PRESENCE_SECONDS
    if sitter.present_until > until - PRESENCE_SECONDS / 3:
        return None
    return replace(
        sitter, arrived_at=sitter.arrived_at if sitter.present_until > now else now, present_until=until
    )


class Presence(NamedTuple):
    """A sitting as it stands at one moment."""

    sitting: Sitting
    now: float
    patience: Patience

    @property
    def present(self) -> tuple[Seat, ...]:
        table, sitters = self.sitting.table, self.sitting.sitters
        if not table.format.gathers:
            return () if table.setup.carried else table.people
        return tuple(seat for seat in table.people if sitters[seat].present_until > self.now)

    @property
    def host(self) -> Seat | None:
        """Of those present, the one who sat down first."""
        return next(iter(self.present or self.sitting.table.people), None)

    @property
    def watchers(self) -> list[Guest]:
        return [
            each for each in self.sitting.guests if each.standing.watches and each.present_until > self.now
        ]

    @property
    def lapsed(self) -> Seat | None:
        """A seat at a waiting table whose holder has been gone too long."""
        table = self.sitting.table
        if table.status is not Status.WAITING:
            return None
        return next(
            (seat for seat in table.people if self._stand_in_at(seat, _LOBBY_WAITS) <= self.now), None
        )

    def has_stand_in(self, seat: Seat) -> bool:
        return self._stand_in_at(seat) <= self.now and self.sitting.table.status is not Status.WAITING

    @property
    def card_owed(self) -> CardOwed | None:
        table = self.sitting.table
        seat = table.turn
        if seat is None or not self.present:
            return None
        if seat not in table.people:
            return CardOwed(seat, By.CPU)
        if not table.format.gathers:
            return None
        if self.has_stand_in(seat):
            return CardOwed(seat, By.CPU)
        return CardOwed(seat, By.TIMEOUT) if self._timeout_at(seat) <= self.now else None

    @property
    def deal_owed(self) -> bool:
        if self.sitting.table.ready.isdisjoint(self.present):
            return False
        return not self._unready or self._deal_at <= self.now

    @property
    def countdown(self) -> Countdown | None:
        """The clock that runs out soonest, of those that the table should see."""
        table, clocks = self.sitting.table, []
        if not table.format.gathers or table.status is Status.WAITING:
            return None
        if table.status is not Status.GAME_OVER:
            clocks += [Countdown(self._stand_in_at(seat), (seat,), Wait.AWAY) for seat in table.people]
        if table.turn in table.people and self._timeout_at(table.turn) <= self.now + self.patience.last_call:
            clocks.append(Countdown(self._timeout_at(table.turn), (table.turn,), Wait.SLOW))
        if self._unready:
            clocks.append(Countdown(self._deal_at, self._unready, Wait.NEXT_HAND))
        return min((clock for clock in clocks if self.now < clock.ends_at < inf), default=None)

    @property
    def _unready(self) -> tuple[Seat, ...]:
        table = self.sitting.table
        return tuple(seat for seat in table.people if seat not in table.ready and not self.has_stand_in(seat))

    def _first_arrival(self, among: set[Seat]) -> float:
        """Since when one of these seats has been here without a break; never, if none is here."""
        sitters = self.sitting.sitters
        return min((sitters[seat].arrived_at for seat in self.present if seat in among), default=inf)

    def _stand_in_at(self, seat: Seat, waits: int = 1) -> float:
        if seat in self.present or seat not in self.sitting.sitters:
            return inf
        gone_at = self.sitting.sitters[seat].present_until
        if gone_at == DEPARTED:
            return DEPARTED
        return max(gone_at, self._first_arrival(set(SEATS))) + self._paced(self.patience.away * waits)

    def _timeout_at(self, seat: Seat) -> float:
        allowed = self.patience.last_call if seat in self.sitting.table.timed_out else self.patience.turn
        # In a drive the other tables are kept waiting, even by someone who is alone at theirs.
        waiting = set(SEATS) if self.sitting.table.setup.drive else set(SEATS) - {seat}
        return max(self.sitting.waiting_since, self._first_arrival(waiting)) + self._paced(allowed)

    @property
    def _deal_at(self) -> float:
        since = max(self.sitting.waiting_since, self._first_arrival(set(self.sitting.table.ready)))
        return since + self._paced(self.patience.next_hand)

    def _paced(self, seconds: float) -> float:
        return seconds * _PACES[self.sitting.table.setup.clocks] if seconds else 0
