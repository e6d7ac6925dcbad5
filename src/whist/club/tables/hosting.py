"""Decisions at a friends' table: watching, what the host can do, and set phrases."""

from dataclasses import replace

from whist.club.errors import Conflict, NotAllowed
from whist.club.tables.events import Moved, Phrase, Said, Seated, Unready, Visited
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable, TableVisitor, VisitorStatus
from whist.club.tables.seating import require_welcome, vacate
from whist.club.tables.state import Status
from whist.rules.seats import Seat

MOST_WATCHERS = 6
MOST_VISITORS = 40
MOST_PHRASES = 5
"""How many phrases one person can send between two hands."""
MOST_EVENTS = 60_000
"""Watchers cannot come or go once the log is this long, so that it stays quick to replay."""


def watch(live: LiveTable, visitor: SeatedPlayer, *, wants_seat: bool) -> SeatedTable:
    seated = require_welcome(live.seated, visitor.player_id)
    known = seated.visitor(visitor.player_id)
    status = VisitorStatus.ASKING if wants_seat else VisitorStatus.WATCHING
    if seated.seat_of(visitor.player_id) or (known and known.status is status):
        return seated
    is_crowded = known not in live.watchers and len(live.watchers) >= MOST_WATCHERS
    if is_crowded or (known is None and len(seated.visitors) >= MOST_VISITORS):
        raise Conflict("there is no room to watch at this table")
    seated = _record_watchers(live, seated.with_visitor(replace(seated.as_visitor(visitor), status=status)))
    return hold_next_game(replace(live, seated=seated))


def hold_next_game(live: LiveTable) -> SeatedTable:
    """If a watcher is asking for a seat, take back the host's Play again, so that the next game waits."""
    host, table = live.host, live.table
    if host is None or host not in table.ready or not (table.is_between_games and live.is_someone_asking):
        return live.seated
    return live.seated.record(Unready(host), now=live.now)


def stop_watching(live: LiveTable, visitor: TableVisitor) -> SeatedTable:
    return _record_watchers(
        live, live.seated.with_visitor(replace(visitor, status=VisitorStatus.NOT_WATCHING))
    )


def give_seat(live: LiveTable, seat: Seat, number: int | None) -> SeatedTable:
    """Give `seat` to the watcher with this `number`, or free it if `number` is None.

    Whoever had the seat stays on as a watcher.
    """
    seated, now = _with_clock_restarted(live), live.now
    table, visitor = seated.table, None if number is None else _numbered(seated, number)
    if visitor and visitor.status is not VisitorStatus.ASKING:
        raise Conflict(f"{visitor.name} has not asked for a seat")
    if visitor and any(
        s.seat is not seat and s.seen == table.deal_number for s in visitor.stints if table.turn
    ):
        raise Conflict(f"{visitor.name} has seen other cards in this hand, and can sit there when it is over")
    if seat in table.people:
        is_given_up = live.has_stand_in(seat)
        if visitor and not (is_given_up or table.is_between_games):
            raise Conflict(f"{seated.occupants[seat].name} is playing there. Cut in when the game is over")
        if visitor is None and seat is live.host:
            raise Conflict("you cannot free your own seat, but you can leave the table")
        seated = vacate(seated, seat, now, VisitorStatus.UNSEATED)
    if visitor is None:
        return seated
    seated = seated.with_visitor(replace(visitor, status=VisitorStatus.NOT_WATCHING))
    return seated.record(Seated(seat), now=now).with_occupant(seat, visitor.occupant)


def swap(live: LiveTable, seat: Seat, to: Seat) -> SeatedTable:
    """Swap the occupants of two seats, to change partners. Either may be a CPU player."""
    seated = before = _with_clock_restarted(live)
    if not seated.table.is_between_games:
        raise Conflict("seats can change once the game or the rubber is over")
    if seat is to:
        return seated
    for one, other in ((seat, to), (to, seat)):
        seated = seated.with_stint_ended(one) if one in before.occupants else seated
        seated = seated.with_occupant(one, before.occupants.get(other))
    return seated.record(Moved(seat, to), now=live.now)


def remove(live: LiveTable, seat: Seat | None, number: int | None) -> SeatedTable:
    """Send a player or a watcher away, and keep them from coming back."""
    seated = live.seated
    if number is not None:
        visitor = _numbered(seated, number)
        if not visitor.status.watches:
            raise Conflict(f"{visitor.name} is not watching")
        return _record_watchers(live, seated.with_visitor(replace(visitor, status=VisitorStatus.REMOVED)))
    if seat is None or seat is live.host or seat not in seated.occupants:
        raise Conflict("choose someone else who is at the table")
    return vacate(seated, seat, live.now, VisitorStatus.REMOVED)


def say(live: LiveTable, seat: Seat, phrase: Phrase) -> SeatedTable:
    table = live.table
    if table.status in (Status.PLAYING, Status.WAITING):
        raise NotAllowed("you can say something once a hand is over")
    if sum(said.seat is seat for said in table.said) >= MOST_PHRASES:
        raise Conflict("you can say more after the next hand")
    return live.seated.record(Said(seat, phrase), now=live.now)


def _with_clock_restarted(live: LiveTable) -> SeatedTable:
    """After a change of seats between games, everyone gets the full time to say that they are ready."""
    return replace(live.seated, waiting_since=live.now) if live.table.is_between_games else live.seated


def _record_watchers(live: LiveTable, seated: SeatedTable) -> SeatedTable:
    """Record a change of watchers as an event, so that it is saved.

    Running time-outs carry on. The clock for the next game does not run while someone is asking for a seat,
    so it starts from the beginning.
    """
    if seated.table.version >= MOST_EVENTS:
        raise Conflict("this table has been in use too long: make a new one")
    since = (_with_clock_restarted(live) if live.is_someone_asking else live.seated).waiting_since
    return replace(seated, waiting_since=since).record(Visited(), now=since)


def _numbered(seated: SeatedTable, number: int) -> TableVisitor:
    for visitor in seated.visitors:
        if visitor.number == number:
            return visitor
    raise Conflict("that person is no longer at this table")
