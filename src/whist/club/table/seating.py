"""Opening a table, and taking and leaving seats at it."""

from dataclasses import replace

from whist.club.errors import Conflict, NotAllowed
from whist.club.table.events import Arranged, Moved, Seated, Vacated
from whist.club.table.presence import Presence
from whist.club.table.setup import Setup
from whist.club.table.sitting import Sitter, Sitting, Standing
from whist.club.table.state import Status, Table
from whist.rules.seats import Seat

_FILLING_ORDER = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


def open_table(table_id: str, code: str, setup: Setup, sitter: Sitter, seat: Seat, now: float) -> Sitting:
    """A new table with one person at it, and nothing dealt. It has the code if people are to gather."""
    table = Table.replay([Arranged(setup), Seated(seat)])
    return Sitting(table_id, table, {seat: sitter}, now, code if table.format.gathers else None)


def join(sitting: Sitting, sitter: Sitter, seat: Seat | None, now: float) -> Sitting:
    """Take `seat`, or any free one. Someone who has a seat already moves, or keeps it."""
    held, table = sitting.seat_of(sitter.player_id), sitting.table
    if held and seat in (held, None):
        return sitting
    _require_waiting(require_welcome(sitting, sitter.player_id).table)
    seat = seat or next((free for free in _FILLING_ORDER if free not in table.people), None)
    if seat is None:
        raise Conflict("this table is full")
    if seat in table.people:
        raise Conflict(f"{seat.name.title()} is taken")
    if held:
        return sitting.record(Moved(held, seat), now=now).with_sitter(held, None).with_sitter(seat, sitter)
    if guest := sitting.watcher(sitter.player_id):
        sitting = sitting.with_guest(replace(guest, standing=Standing.NOT_WATCHING))
    return sitting.record(Seated(seat), now=now).with_sitter(seat, sitter)


def vacate(sitting: Sitting, seat: Seat, now: float, standing: Standing | None = None) -> Sitting:
    """Give a seat up for good. Once the game has begun, it goes to a CPU player."""
    sitting = sitting.with_stint_ended(seat)
    if standing:
        sitting = sitting.with_guest(replace(sitting.as_guest(sitting.sitters[seat]), standing=standing))
    return sitting.record(Vacated(seat), now=now).with_sitter(seat, None)


def rearrange(presence: Presence, seat: Seat, setup: Setup) -> Sitting:
    sitting = presence.sitting
    old, setup = sitting.table.setup, replace(setup, partner_level=setup.level)
    if (setup.level, setup.rules, setup.rubber) != (old.level, old.rules, old.rubber):
        _require_waiting(sitting.table)
    require_host(presence, seat)
    return sitting if setup == sitting.table.setup else sitting.record(Arranged(setup), now=presence.now)


def require_gathering(sitting: Sitting) -> Sitting:
    if not sitting.table.format.gathers:
        raise NotAllowed("this is not a table for friends")
    return sitting


def require_welcome(sitting: Sitting, player_id: int) -> Sitting:
    if not sitting.table.format.hosted:
        raise NotAllowed("this is not a table for friends")
    if (guest := sitting.guest(player_id)) and guest.standing is Standing.REMOVED:
        raise NotAllowed("the host has removed you from this table")
    return sitting


def require_host(presence: Presence, seat: Seat) -> None:
    if seat is not presence.host or not presence.sitting.table.format.hosted:
        raise NotAllowed("only the host can do that")


def _require_waiting(table: Table) -> None:
    if table.status is not Status.WAITING:
        raise Conflict("this table's game has already begun")
