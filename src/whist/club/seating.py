"""Opening a table, and taking and leaving seats at it."""

import secrets
from dataclasses import replace

from whist.club.attendance import Attendance
from whist.club.errors import Conflict, NotAllowed
from whist.club.events import Arranged, Moved, Seated, Vacated
from whist.club.setup import Mode, Setup
from whist.club.sitting import Sitter, Sitting
from whist.club.table import Status, Table
from whist.rules.seats import Seat

# No vowels, so that a code spells nothing, and no signs that are mistaken for each other.
CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ346789"
CODE_LENGTH = 6
_FILLING_ORDER = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


def open_table(setup: Setup, sitter: Sitter, seat: Seat, now: float) -> Sitting:
    """A new table with one person at it, and nothing dealt."""
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
    table = Table.replay([Arranged(setup), Seated(seat)])
    return Sitting(
        secrets.token_hex(10), table, {seat: sitter}, now, code if setup.mode is Mode.FRIENDS else None
    )


def plain_code(text: str) -> str:
    """A code as it is stored, however it was typed."""
    return "".join(sign for sign in text.upper() if sign.isascii() and sign.isalnum())


def join(sitting: Sitting, sitter: Sitter, seat: Seat | None, now: float) -> Sitting:
    """Take `seat`, or any free one. Someone who has a seat already moves, or keeps it."""
    held, table = sitting.seat_of(sitter.player_id), sitting.table
    if held and seat in (held, None):
        return sitting
    _require_waiting(table)
    seat = seat or next((free for free in _FILLING_ORDER if free not in table.people), None)
    if seat is None:
        raise Conflict("this table is full")
    if seat in table.people:
        raise Conflict(f"{seat.name.title()} is taken")
    if held:
        return sitting.record(Moved(held, seat), now=now).with_sitter(held, None).with_sitter(seat, sitter)
    return sitting.record(Seated(seat), now=now).with_sitter(seat, sitter)


def vacate(sitting: Sitting, seat: Seat, now: float) -> Sitting:
    """Give a seat up for good. Once the game has begun, it goes to a CPU player."""
    return sitting.record(Vacated(seat), now=now).with_sitter(seat, None)


def rearrange(attendance: Attendance, seat: Seat, setup: Setup) -> Sitting:
    sitting = attendance.sitting
    _require_waiting(sitting.table)
    require_host(attendance, seat)
    setup = replace(setup, partner_level=setup.level)
    return sitting if setup == sitting.table.setup else sitting.record(Arranged(setup), now=attendance.now)


def require_host(attendance: Attendance, seat: Seat) -> None:
    if seat is not attendance.host:
        raise NotAllowed("only the host can do that")


def _require_waiting(table: Table) -> None:
    if table.status is not Status.WAITING:
        raise Conflict("this table's game has already begun")
