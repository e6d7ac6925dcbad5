"""A drive as its people and its big screen see it. It holds no card, so anyone who has its id may."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from whist import Seat, Suit, Trumps
from whist.club.drives import organising, scoring
from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus, Fixture
from whist.club.drives.movements import Movement, next_seating, sitting_out
from whist.club.drives.tables import table_id
from whist.players import Level
from whist.rules.seats import SEATS
from whist.service.drives.rounds import LiveDrive


@dataclass
class DriveStanding:
    """`rank` is among everyone. `place` is among people, and null for a CPU player. Both go by `score`."""

    rank: int
    place: int | None
    name: str
    tricks: int
    score: float
    card: int
    cpu: bool
    since: int


@dataclass
class DrivePerson:
    number: int
    name: str
    card: int | None
    wants_place: bool
    organises: bool
    present: bool


@dataclass
class DriveTable:
    """`cards` are North's to West's. `hand` is the one that it is on, or null once its round is done.

    With real cards, `tricks` has North and South's in each hand of this round, or null until they are in.
    """

    number: int
    cards: list[int]
    hand: int | None
    tricks: list[int | None]


@dataclass
class ScorecardLine:
    """`table` and `tricks` are null for a hand sat out. `game` is the id of its table, on phones."""

    hand: int
    table: int | None
    tricks: int | None
    score: float | None
    partner: str | None
    game: str | None


@dataclass
class OwnPart:
    number: int
    organises: bool
    may_resume: bool
    wants_place: bool
    card: int | None
    table: int | None
    seat: Seat | None
    scorecard: list[ScorecardLine]


@dataclass
class DriveView:
    """`game` is the caller's table now. `suits` goes by hand, and `names` and `came_from` by scorecard.

    `may_reseat` says that a corrected score calls for other seats than this round has.
    """

    id: str
    version: int
    status: DriveStatus
    paused: bool
    name: str
    code: str
    movement: Movement
    hands: int
    hands_a_round: int
    trumps: Trumps
    level: Level
    duplicate: bool
    winners_move: bool
    real_cards: bool
    round: int
    rounds: int
    suits: list[Suit | None]
    names: list[str]
    tables: list[DriveTable]
    sitting_out: list[int]
    came_from: list[int | None]
    may_reseat: bool
    people: list[DrivePerson]
    standings: list[DriveStanding]
    game: str | None
    you: OwnPart | None


@dataclass
class SheetRound:
    """`tricks` has North and South's for each of its hands at each table, or null until they are in."""

    hands: list[int]
    tables: list[list[int]]
    tricks: list[list[int | None]]


@dataclass
class Sheet:
    """Every round whose seats are known: all, unless the drive is progressive."""

    rounds: list[SheetRound]


def drive_view(scene: LiveDrive, player_id: int | None) -> DriveView:
    drive, plan = scene.drive, scene.drive.plan
    names, participant = names_of(drive), drive.participant(player_id)
    cards, standings = _scored(replace(drive, entrants=()))
    seating = drive.rounds[-1] if drive.stage is DriveStatus.PLAYING else ()
    before = {card: at for past in drive.rounds[-2:-1] for at, four in enumerate(past, 1) for card in four}
    hands = {fixture.table: fixture.hand for fixture in drive.due()}
    entered = plan.hands_of(len(drive.rounds)) if plan.real_cards else ()
    at_table = {
        player: until for table in scene.tables.values() for player, until in table.present_until.items()
    }
    own = (each for each, table in scene.tables.items() if player_id in table.present_until)
    return DriveView(
        **vars(plan),
        id=drive.id,
        version=drive.version,
        status=drive.stage,
        paused=drive.paused,
        code=drive.code,
        round=len(drive.rounds),
        rounds=plan.rounds,
        suits=[plan.trumps.suit_of(hand + 1) for hand in range(plan.hands)],
        names=names,
        tables=[
            DriveTable(at, list(four), hands.get(at), [drive.tricks.get(Fixture(h, at)) for h in entered])
            for at, four in enumerate(seating, 1)
        ],
        sitting_out=sitting_out(seating, drive.in_play(plan.hands_of(len(drive.rounds)).start))
        if seating
        else [],
        came_from=[before.get(card) for card in range(len(names))],
        may_reseat=drive.reseated().rounds != drive.rounds,
        people=[
            DrivePerson(
                each.number,
                each.name,
                each.card if each.plays else None,
                each.wants_place,
                each.player_id == drive.organiser_id,
                max(each.present_until, at_table.get(each.player_id, 0)) > scene.now,
            )
            for each in drive.entrants
        ],
        standings=_standings(drive, names, standings),
        game=next((table_id(drive, each) for each in own if participant and participant.plays), None),
        you=_own_part(scene, participant, names, cards) if participant else None,
    )


def sheet(drive: Drive) -> Sheet:
    plan, seatings = drive.plan, list(drive.rounds)
    while (
        drive.stage is DriveStatus.PLAYING
        and plan.movement is not Movement.PROGRESSIVE
        and len(seatings) < plan.rounds
    ):
        players = drive.in_play(plan.hands_of(len(seatings) + 1).start)
        seatings.append(next_seating(plan.movement, players, seatings, ()))
    rounds = []
    for number, seating in enumerate(seatings, 1):
        hands = list(plan.hands_of(number))
        tricks = [[drive.tricks.get(Fixture(hand, at + 1)) for at in range(len(seating))] for hand in hands]
        rounds.append(SheetRound(hands, list(map(list, seating)), tricks))
    return Sheet(rounds)


def names_of(drive: Drive) -> list[str]:
    """By scorecard, and all different: a second Mary is "Mary (2)"."""
    holders, names, taken, cpus = drive.holders, [], set(), 0
    for at, card in enumerate(drive.cards):
        cpus += card.is_cpu
        given = card.name or (holders[at].name if at in holders else None)
        name = plain = f"CPU {cpus}" if card.is_cpu else given or "Former player"
        repeats = 1
        while name.casefold() in taken:
            repeats += 1
            name = f"{plain} ({repeats})"
        taken.add(name.casefold())
        names.append(name)
    return names


def rounded(score: Fraction) -> float:
    return round(float(score), 2)


# Every phone asks again and again, and the scores change only when a hand ends.
@lru_cache(maxsize=64)
def _scored(drive: Drive) -> tuple[list[list[scoring.Line]], list[scoring.DriveStanding]]:
    cards = scoring.scorecards(drive)
    return cards, scoring.standings(drive, cards)


def _standings(drive: Drive, names: list[str], standings: list[scoring.DriveStanding]) -> list[DriveStanding]:
    return [
        DriveStanding(
            each.rank,
            each.place,
            names[each.card],
            each.tricks,
            rounded(each.score),
            each.card,
            drive.cards[each.card].is_cpu,
            drive.cards[each.card].since,
        )
        for each in standings
    ]


def _own_part(
    scene: LiveDrive, participant: DriveParticipant, names: list[str], cards: list[list[scoring.Line]]
) -> OwnPart:
    drive, card = scene.drive, participant.card if participant.plays else None
    organises = participant.player_id == drive.organiser_id
    may_resume = organising.may_resume(drive, participant.player_id, scene.now)
    part = OwnPart(participant.number, organises, may_resume, participant.wants_place, card, None, None, [])
    if card is None or not drive.rounds:
        return part
    for number, four in enumerate(drive.rounds[-1], 1):
        if card in four:
            part.table, part.seat = number, SEATS[four.index(card)]
    for hand, table, tricks, score in cards[card]:
        line = ScorecardLine(hand, table, tricks, None if score is None else rounded(score), None, None)
        if table:
            four = drive.four(fixture := Fixture(hand, table))
            line.partner = names[four[four.index(card) - 2]]
            is_theirs = hand >= drive.cards[card].since and score is not None
            line.game = table_id(drive, fixture) if is_theirs else None
        part.scorecard.append(line)
    return part
