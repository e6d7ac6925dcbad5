"""Opening a table, and taking and leaving seats at it."""

from dataclasses import replace

from whist.club.errors import Conflict, NotAllowed
from whist.club.tables.events import Arranged, Moved, Seated, Vacated
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable, VisitorStatus
from whist.club.tables.setup import Setup
from whist.club.tables.state import Status, Table
from whist.rules.seats import Seat

_FILLING_ORDER = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


def open_table(
    table_id: str, code: str, setup: Setup, occupant: SeatedPlayer, seat: Seat, now: float
) -> SeatedTable:
    """A new table with one person at it and nothing dealt. Only a table that others can join gets `code`."""
    table = Table.replay([Arranged(setup), Seated(seat)])
    return SeatedTable(table_id, table, {seat: occupant}, now, code if table.format.multiplayer else None)


def join(seated: SeatedTable, occupant: SeatedPlayer, seat: Seat | None, now: float) -> SeatedTable:
    """Take `seat`, or any free seat if it is None. Someone who is seated moves only to a named seat."""
    held, table = seated.seat_of(occupant.player_id), seated.table
    if held and seat in (held, None):
        return seated
    _require_waiting(require_welcome(seated, occupant.player_id).table)
    seat = seat or next((free for free in _FILLING_ORDER if free not in table.people), None)
    if seat is None:
        raise Conflict("this table is full")
    if seat in table.people:
        raise Conflict(f"{seat.name.title()} is taken")
    if held:
        return (
            seated.record(Moved(held, seat), now=now).with_occupant(held, None).with_occupant(seat, occupant)
        )
    if visitor := seated.watcher(occupant.player_id):
        seated = seated.with_visitor(replace(visitor, status=VisitorStatus.NOT_WATCHING))
    return seated.record(Seated(seat), now=now).with_occupant(seat, occupant)


def vacate(seated: SeatedTable, seat: Seat, now: float, status: VisitorStatus | None = None) -> SeatedTable:
    """Give a seat up for good. Once the game has begun, it goes to a CPU player."""
    seated = seated.with_stint_ended(seat)
    if status:
        seated = seated.with_visitor(replace(seated.as_visitor(seated.occupants[seat]), status=status))
    return seated.record(Vacated(seat), now=now).with_occupant(seat, None)


def rearrange(live: LiveTable, seat: Seat, setup: Setup) -> SeatedTable:
    """Change the table's options for the host. The rules and the CPU level are fixed once play begins."""
    seated = live.seated
    old, setup = seated.table.setup, replace(setup, partner_level=setup.level)
    if (setup.level, setup.rules, setup.rubber) != (old.level, old.rules, old.rubber):
        _require_waiting(seated.table)
    require_host(live, seat)
    return seated if setup == seated.table.setup else seated.record(Arranged(setup), now=live.now)


def require_multiplayer(seated: SeatedTable) -> SeatedTable:
    if not seated.table.format.multiplayer:
        raise NotAllowed("this is not a table for friends")
    return seated


def require_welcome(seated: SeatedTable, player_id: int) -> SeatedTable:
    if not seated.table.format.hosted:
        raise NotAllowed("this is not a table for friends")
    if (visitor := seated.visitor(player_id)) and visitor.status is VisitorStatus.REMOVED:
        raise NotAllowed("the host has removed you from this table")
    return seated


def require_host(live: LiveTable, seat: Seat) -> None:
    if seat is not live.host or not live.table.format.hosted:
        raise NotAllowed("only the host can do that")


def _require_waiting(table: Table) -> None:
    if table.status is not Status.WAITING:
        raise Conflict("this table's game has already begun")
