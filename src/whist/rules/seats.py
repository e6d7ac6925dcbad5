"""The four seats and the two sides."""

from __future__ import annotations

from enum import StrEnum


class Seat(StrEnum):
    """A place at the table. Iteration runs clockwise from North."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    def after(self, steps: int) -> Seat:
        """The seat so many places clockwise from this one."""
        return _CLOCKWISE[self][steps % 4]

    @property
    def left(self) -> Seat:
        """The seat that plays next."""
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return _SIDES[self]


class Side(StrEnum):
    """A partnership."""

    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.NORTH, Seat.SOUTH) if self is Side.NS else (Seat.EAST, Seat.WEST)


SEATS = tuple(Seat)
_CLOCKWISE = {seat: SEATS[place:] + SEATS[:place] for place, seat in enumerate(SEATS)}
_SIDES = {seat: side for side in Side for seat in side.seats}
