"""What happens round a table at home: watching, the host's powers, and a word between hands."""

from dataclasses import replace

from whist.club.errors import Conflict, NotAllowed
from whist.club.table.events import Moved, Phrase, Said, Seated, Visited
from whist.club.table.presence import Presence
from whist.club.table.seating import require_welcome, vacate
from whist.club.table.sitting import Guest, Sitter, Sitting, Standing
from whist.club.table.state import Status
from whist.rules.seats import Seat

MOST_WATCHERS = 6
MOST_GUESTS = 40
MOST_PHRASES = 5
"""Of one person, in one pause between hands."""
MOST_EVENTS = 60_000
"""Comings and goings stop here, so that the log stays quick to replay."""


def watch(presence: Presence, visitor: Sitter, *, wants_seat: bool) -> Sitting:
    sitting = require_welcome(presence.sitting, visitor.player_id)
    known, standing = sitting.guest(visitor.player_id), Standing.ASKING if wants_seat else Standing.WATCHING
    if sitting.seat_of(visitor.player_id) or (known and known.standing is standing):
        return sitting
    is_crowded = known not in presence.watchers and len(presence.watchers) >= MOST_WATCHERS
    if is_crowded or (known is None and len(sitting.guests) >= MOST_GUESTS):
        raise Conflict("there is no room to watch at this table")
    return _noted(presence, sitting.with_guest(replace(sitting.as_guest(visitor), standing=standing)))


def stop_watching(presence: Presence, guest: Guest) -> Sitting:
    return _noted(presence, presence.sitting.with_guest(replace(guest, standing=Standing.NOT_WATCHING)))


def give_seat(presence: Presence, seat: Seat, number: int | None) -> Sitting:
    """Seat a watcher who has asked, or with None free the seat. Whoever had it goes on watching."""
    sitting, now = presence.sitting, presence.now
    table, guest = sitting.table, None if number is None else _numbered(sitting, number)
    if guest and guest.standing is not Standing.ASKING:
        raise Conflict(f"{guest.name} has not asked for a seat")
    if guest and any(s.seat is not seat and s.seen == table.deal_number for s in guest.stints if table.turn):
        raise Conflict(f"{guest.name} has seen other cards in this hand, and can sit there when it is over")
    if seat in table.people:
        is_given_up = presence.has_stand_in(seat)
        if guest and not (is_given_up or table.is_between_games):
            raise Conflict(f"{sitting.sitters[seat].name} is playing there. Cut in when the game is over")
        if guest is None and seat is presence.host:
            raise Conflict("you cannot free your own seat, but you can leave the table")
        sitting = vacate(sitting, seat, now, Standing.WATCHING)
    if guest is None:
        return sitting
    sitting = sitting.with_guest(replace(guest, standing=Standing.NOT_WATCHING))
    return sitting.record(Seated(seat), now=now).with_sitter(seat, guest.sitter)


def swap(presence: Presence, seat: Seat, to: Seat) -> Sitting:
    """Two seats change hands, which is how partners change. Either may be a CPU player's."""
    sitting = before = presence.sitting
    if not sitting.table.is_between_games:
        raise Conflict("seats can change once the game or the rubber is over")
    if seat is to:
        return sitting
    for one, other in ((seat, to), (to, seat)):
        sitting = sitting.with_stint_ended(one) if one in before.sitters else sitting
        sitting = sitting.with_sitter(one, before.sitters.get(other))
    return sitting.record(Moved(seat, to), now=presence.now)


def remove(presence: Presence, seat: Seat | None, number: int | None) -> Sitting:
    """Send a player or a watcher away, and keep them from coming back."""
    sitting = presence.sitting
    if number is not None:
        guest = _numbered(sitting, number)
        if not guest.standing.watches:
            raise Conflict(f"{guest.name} is not watching")
        return _noted(presence, sitting.with_guest(replace(guest, standing=Standing.REMOVED)))
    if seat is None or seat is presence.host or seat not in sitting.sitters:
        raise Conflict("choose someone else who is at the table")
    return vacate(sitting, seat, presence.now, Standing.REMOVED)


def say(presence: Presence, seat: Seat, phrase: Phrase) -> Sitting:
    table = presence.sitting.table
    if table.status in (Status.PLAYING, Status.WAITING):
        raise NotAllowed("you can say something once a hand is over")
    if sum(said.seat is seat for said in table.said) >= MOST_PHRASES:
        raise Conflict("you can say more after the next hand")
    return presence.sitting.record(Said(seat, phrase), now=presence.now)


def _noted(presence: Presence, sitting: Sitting) -> Sitting:
    """A change of watchers needs a version of its own, and must not wind back anyone's clock."""
    if sitting.table.version >= MOST_EVENTS:
        raise Conflict("this table has been in use too long: make a new one")
    return sitting.record(Visited(), now=presence.sitting.waiting_since)


def _numbered(sitting: Sitting, number: int) -> Guest:
    for guest in sitting.guests:
        if guest.number == number:
            return guest
    raise Conflict("that person is no longer at this table")
