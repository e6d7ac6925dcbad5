"""The tables of a drive on phones. Each hand is played at a table of its own."""

from hashlib import sha256
from random import Random

from whist.club.drives.drive import Drive, Fixture
from whist.club.tables.events import Arranged, Dealt, Seated
from whist.club.tables.live_table import PRESENCE_SECONDS
from whist.club.tables.seated_table import DEPARTED, SeatedPlayer, SeatedTable
from whist.club.tables.setup import DriveHand, Mode, Setup
from whist.club.tables.state import Table
from whist.rules.deal import shuffled_pack
from whist.rules.scoring import Rules
from whist.rules.seats import SEATS


def table_id(drive: Drive, fixture: Fixture) -> str:
    return _derived(drive, "table", *fixture)[:20]


def dealt_table(drive: Drive, fixture: Fixture, now: float) -> SeatedTable:
    """The hand, ready to play. Nobody waits again for someone who missed their last and is still away."""
    plan, holders, occupants = drive.plan, drive.holders, {}
    for seat, card in zip(SEATS, drive.four(fixture), strict=True):
        if holder := holders.get(card):
            is_gone = card in drive.absent and holder.present_until < now
            until = DEPARTED if is_gone else now + PRESENCE_SECONDS
            occupants[seat] = SeatedPlayer(holder.player_id, holder.name, now, until, holder.portrait)
    deal = fixture.hand, 0 if plan.duplicate else fixture.table
    pack = shuffled_pack(Random(_derived(drive, "deal", *deal)))
    hand = plan.trumps.deal(pack, SEATS[(fixture.hand - 1) % 4], fixture.hand)
    setup = Setup(
        Mode.DRIVE,
        Rules(trumps=plan.trumps),
        plan.level,
        plan.level,
        seed=int(_derived(drive, "cpu", *deal)[:7], 16),
        drive=DriveHand(drive.id, fixture.hand, plan.hands, fixture.table),
    )
    table = Table.replay([Arranged(setup), *map(Seated, occupants), Dealt(hand)])
    return SeatedTable(table_id(drive, fixture), table, occupants, now, sealed=plan.duplicate)


def _derived(drive: Drive, *purpose: object) -> str:
    return sha256(f"{drive.secret} {purpose}".encode()).hexdigest()
