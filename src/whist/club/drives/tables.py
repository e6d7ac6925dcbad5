"""The tables of a drive on phones. Each hand is played at a table of its own."""

from hashlib import sha256
from random import Random

from whist.club.drives.competitors import names_of
from whist.club.drives.drive import Drive, DriveParticipant, Fixture
from whist.club.tables.events import Arranged, Dealt, Seated
from whist.club.tables.live_table import PRESENCE_SECONDS
from whist.club.tables.seated_table import DEPARTED, SeatedPlayer, SeatedTable
from whist.club.tables.setup import DriveHand, Mode, Setup
from whist.club.tables.state import Table
from whist.rules.deal import shuffled_pack
from whist.rules.hand import Hand
from whist.rules.scoring import Rules
from whist.rules.seats import SEATS


def table_id(drive: Drive, fixture: Fixture) -> str:
    return _derived(drive, "table", *fixture)[:20]


def dealt_table(drive: Drive, fixture: Fixture, now: float) -> SeatedTable:
    """The hand, ready to play."""
    plan, holders, names = drive.plan, drive.holders(fixture.hand), names_of(drive)
    occupants, cpu_names = {}, []
    for seat, card in zip(SEATS, drive.four(fixture), strict=True):
        if person := drive.numbered(drive.competitors[holders[card]].person):
            until = _present_until(drive, person, card, fixture.hand, now)
            occupants[seat] = SeatedPlayer(person.player_id, person.name, now, until, person.portrait)
        cpu_names.append(None if person else names[holders[card]])
    deal = fixture.hand, 0 if plan.duplicate else fixture.table
    pack = shuffled_pack(Random(_derived(drive, "deal", *deal)))
    hand = plan.trumps.deal(pack, SEATS[(fixture.hand - 1) % 4], fixture.hand)
    if plan.trump_order:
        hand = Hand(hand.deal, hand.dealer, trump=plan.trump_of(fixture.hand))
    setup = Setup(
        Mode.DRIVE,
        Rules(trumps=plan.trumps),
        plan.level,
        plan.level,
        seed=int(_derived(drive, "cpu", *deal)[:7], 16),
        drive=DriveHand(drive.id, fixture.hand, plan.hands, fixture.table),
        cpu_names=tuple(cpu_names),
    )
    table = Table.replay([Arranged(setup), *map(Seated, occupants), Dealt(hand)])
    return SeatedTable(table_id(drive, fixture), table, occupants, now, sealed=plan.duplicate)


def _present_until(drive: Drive, person: DriveParticipant, card: int, hand: int, now: float) -> float:
    """Someone who went before the start is away at once. One who missed a hand is not waited for."""
    if person.present_until < now and card in drive.absent:
        return DEPARTED
    return now if person.present_until < now and hand == 1 else now + PRESENCE_SECONDS


def _derived(drive: Drive, purpose: str, hand: int, table: int) -> str:
    """A hand that is dealt afresh, after the drive is reopened, gets other cards and another table."""
    return sha256(
        f"{drive.secret} {purpose, hand, table}{'+' * drive.redealt.count(hand)}".encode()
    ).hexdigest()
