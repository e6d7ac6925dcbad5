"""What happens at a table without anyone asking: Easy's and Medium's cards, deals, and freed seats."""

from collections.abc import Callable
from zlib import crc32

from whist.club.tables.events import By, Dealt, Played
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.seating import vacate
from whist.club.tables.state import Table
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat

_QUICK_PLAYERS = {level: level.player() for level in (Level.EASY, Level.MEDIUM)}


def cpu_seed(seated: SeatedTable, deal_number: int) -> int:
    """The CPU players' seed for one hand.

    It is constant through the hand, so that an undo changes no reply. It is independent of the shuffle.
    """
    seed = seated.table.setup.seed
    return crc32(f"{seated.id} {deal_number}".encode()) if seed is None else seed + deal_number


def deal_and_play_cpu_cards(live: LiveTable, deal: Callable[[Table], Hand]) -> LiveTable:
    """Do all that is due, until the table is waiting for a person or for Hard."""
    while True:
        seated, owed, now = live.seated, live.card_owed, live.now
        if owed and (card := _quick_card(seated, owed.seat)):
            seated = seated.record(Played(owed.seat, card, owed.by), now=now)
        elif live.deal_owed:
            seated = seated.record(Dealt(deal(seated.table)), now=now)
        elif seat := live.lapsed:
            seated = vacate(seated, seat, now)
        else:
            return live
        live = LiveTable(seated, now, live.timeouts)


def finish_with_cpu_players(seated: SeatedTable, now: float) -> SeatedTable:
    """Play the rest of the hand for every seat. This must be quick, so Medium plays in Hard's place."""
    while seat := seated.table.turn:
        card = _quick_card(seated, seat) or _QUICK_PLAYERS[Level.MEDIUM].choose(
            seated.table.view(seat), cpu_seed(seated, seated.table.deal_number)
        )
        seated = seated.record(Played(seat, card, By.CPU), now=now)
    return seated


def _quick_card(seated: SeatedTable, seat: Seat) -> Card | None:
    table = seated.table
    view, script = table.view(seat), table.setup.script
    if script and script[: len(view.plays)] == view.plays:
        return script[len(view.plays)]
    player = _QUICK_PLAYERS.get(table.level_at(seat))
    return player.choose(view, cpu_seed(seated, table.deal_number)) if player else None
