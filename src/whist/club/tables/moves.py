"""The moves that a seated person can make. Each returns the events to record, or raises an error.

A request names the version of the table that its sender saw. If the log already has that move at that
version, the request is a repeat: it succeeds and changes nothing.
"""

from collections.abc import Callable

from whist.club.errors import Conflict, NotAllowed
from whist.club.tables.events import By, Claimed, Event, Hinted, Played, Ready, Undone
from whist.club.tables.state import Status, Table
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.seats import Seat

Move = Callable[[Table, Seat, int], list[Event]]

MOST_HANDS = 500
"""No new game starts at a table after this many hands, so that its log stays quick to replay."""


def play(table: Table, seat: Seat, version: int, card: Card) -> list[Event]:
    event = Played(seat, card, By.PERSON)
    if _is_repeat(table, version, event):
        return []
    _require_turn(table, seat)
    return [event]


def claim(table: Table, seat: Seat, version: int) -> list[Event]:
    if _is_repeat(table, version, Claimed(seat)):
        return []
    _require_turn(table, seat)
    return [Claimed(seat)]


def undo(table: Table, seat: Seat, version: int) -> list[Event]:
    if not table.format.allows_help:
        raise NotAllowed("this kind of game has no undo")
    if _is_repeat(table, version, Undone()):
        return []
    if not table.can_undo:
        raise IllegalPlay("there is no decision of yours to take back in this hand")
    return [Undone()]


def hint(table: Table, seat: Seat, version: int) -> list[Event]:
    """Allow a hint, and mark the game as assisted."""
    _require_help(table)
    if version + 1 != table.version or table.log[version] != Hinted():
        _require_version(table, version)
    _require_turn(table, seat)
    return [] if table.assisted else [Hinted()]


def next_hand(table: Table, seat: Seat, version: int) -> list[Event]:
    if _has_moved_on(table, version):
        return []
    if table.is_played_out:
        raise Conflict("the game is over")
    return [] if seat in table.ready else [Ready(seat)]


def rematch(table: Table, seat: Seat, version: int) -> list[Event]:
    if not table.format.rematch:
        raise NotAllowed("this kind of game has no rematch")
    if _has_moved_on(table, version):
        return []
    if table.status is not Status.GAME_OVER:
        raise Conflict("the game is not over yet")
    if len(table.finished) >= MOST_HANDS and not table.in_mid_rubber:
        raise Conflict(f"this table has played its {MOST_HANDS} hands: make a new one")
    return [] if seat in table.ready else [Ready(seat)]


def _is_repeat(table: Table, version: int, event: Event) -> bool:
    if table.log[version : version + 1] == (event,):
        return True
    _require_version(table, version)
    return False


def _require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Conflict(f"the table is at version {table.version}, not {version}: look again")


def _require_turn(table: Table, seat: Seat) -> None:
    if table.turn is not seat:
        raise IllegalPlay("it is not your turn" if table.turn else "no hand is being played")


def _require_help(table: Table) -> None:
    if not table.can_help:
        raise NotAllowed("this game has no hints")


def _has_moved_on(table: Table, version: int) -> bool:
    """Whether the next hand has been dealt since `version`. Raises Conflict if `version` was in mid-hand."""
    ended = [hand.version for hand in table.finished if hand.version <= version]
    dealt_at = table.next_deal_after(ended[-1]) if ended else 0
    if version > table.version or (dealt_at is not None and version >= dealt_at):
        raise Conflict(f"no hand had just ended at version {version}: look again")
    return dealt_at is not None
