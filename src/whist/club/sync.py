"""Checking a device's log, event by event, by the same rules as a game played on the server."""

from dataclasses import replace

from whist.club.tables import events, moves
from whist.club.tables.events import By, Event
from whist.club.tables.formats import FORMATS
from whist.club.tables.setup import Origin
from whist.club.tables.state import Status, Table
from whist.rules.cards import PACK
from whist.rules.errors import IllegalPlay
from whist.rules.hand import Hand

MOST_EVENTS = 100 * moves.MOST_HANDS


def apply_checked(table: Table, event: Event) -> Table:
    """`table` after `event`. Raises WhistError unless the event is possible in a solo game."""
    version, person = table.version, next(iter(table.people), None)
    match event:
        case _ if version >= MOST_EVENTS:
            raise IllegalPlay(f"a table has at most {MOST_EVENTS:,} events")
        case events.Arranged(setup) if version == 0:
            if not FORMATS[setup.mode].can_sync or setup.day or setup.ranked or setup.origin is Origin.LINK:
                raise IllegalPlay("only solo games and practice hands can come from a device")
            event = events.Arranged(replace(setup, seed=0, script=(), synced=True, drive=None))
        case events.Seated() if version == 1:
            pass
        case events.Dealt(hand) if person and (table.status is Status.WAITING or table.ready):
            _check_deal(table, hand)
        case events.Played(seat, _, by) if seat is table.turn and by is (
            By.PERSON if seat is person else By.CPU
        ):
            pass
        case events.Claimed(seat) if seat is person:
            moves.claim(table, seat, version)
        case events.Undone() if person:
            moves.undo(table, person, version)
        case events.Hinted() if person:
            moves.hint(table, person, version)
        case events.Ready(seat) if seat is person and table.game and not table.turn and not table.ready:
            (moves.rematch if table.is_played_out else moves.next_hand)(table, seat, version)
        case _:
            raise IllegalPlay("that cannot happen at this point")
    return table.record(event)


def _check_deal(table: Table, hand: Hand) -> None:
    if table.format.one_hand:
        if not hand.held(table.people[0]):
            raise IllegalPlay("the player has no card left to play in the hand as it was dealt")
        return
    goes_on = table.game if table.status is Status.HAND_OVER else None
    if hand.plays or (goes_on and hand.dealer is not goes_on.hand.dealer.left):
        raise IllegalPlay("the hand is not freshly dealt by the next dealer")
    # Dealing any pack that ends with the turned card shows which trumps the game's rule gives.
    pack = sorted(PACK, key=lambda card: card == hand.turned)
    due = table.setup.rules.trumps.deal(pack, hand.dealer, goes_on.hand_number + 1 if goes_on else 1)
    if (hand.trump, hand.turned) != (due.trump, due.turned):
        raise IllegalPlay("the hand's trumps do not follow the game's rule")
