"""What a table is owed that takes no thought: the next deal, a lapsed seat, and the quick CPU cards."""

from collections.abc import Callable
from zlib import crc32

from whist.club.table.events import By, Dealt, Played
from whist.club.table.presence import Presence
from whist.club.table.seating import vacate
from whist.club.table.sitting import Sitting
from whist.club.table.state import Table
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat

_QUICK_PLAYERS = {level: level.player() for level in (Level.EASY, Level.MEDIUM)}


def cpu_seed(sitting: Sitting, deal_number: int) -> int:
    """The same all through a hand, so that an undo changes no reply. It owes nothing to the shuffle."""
    seed = sitting.table.setup.seed
    return crc32(f"{sitting.id} {deal_number}".encode()) if seed is None else seed + deal_number


def settled(presence: Presence, deal: Callable[[Table], Hand]) -> Presence:
    """The table once it waits for a person, or for Hard."""
    while True:
        sitting, owed, now = presence.sitting, presence.card_owed, presence.now
        if owed and (card := _quick_card(sitting, owed.seat)):
            sitting = sitting.record(Played(owed.seat, card, owed.by), now=now)
        elif presence.deal_owed:
            sitting = sitting.record(Dealt(deal(sitting.table)), now=now)
        elif seat := presence.lapsed:
            sitting = vacate(sitting, seat, now)
        else:
            return presence
        presence = Presence(sitting, now, presence.patience)


def played_out(sitting: Sitting, now: float) -> Sitting:
    """The hand finished by CPU players in every seat. It must be done at once, so Medium stands for Hard."""
    while seat := sitting.table.turn:
        card = _quick_card(sitting, seat) or _QUICK_PLAYERS[Level.MEDIUM].choose(
            sitting.table.view(seat), cpu_seed(sitting, sitting.table.deal_number)
        )
        sitting = sitting.record(Played(seat, card, By.CPU), now=now)
    return sitting


def _quick_card(sitting: Sitting, seat: Seat) -> Card | None:
    table = sitting.table
    view, script = table.view(seat), table.setup.script
    if script and script[: len(view.plays)] == view.plays:
        return script[len(view.plays)]
    player = _QUICK_PLAYERS.get(table.level_at(seat))
    return player.choose(view, cpu_seed(sitting, table.deal_number)) if player else None
