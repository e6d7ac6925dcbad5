"""The view of a drive. It shows no playing card and no sealed result, so anyone with the link may see it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whist import Seat, Suit, Trumps
from whist.club.drives import organising, scoring
from whist.club.drives.competitors import names_of
from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus, Fixture, Role
from whist.club.drives.movements import Movement, sitting_out
from whist.club.drives.tables import table_id
from whist.players import Level
from whist.rules.seats import SEATS
from whist.service.drives.results import DriveStanding, rounded, standings
from whist.service.drives.rounds import LiveDrive


@dataclass
class DrivePerson:
    """`card` is null unless they are playing. `last_card` is the one that they hold or held last."""

    number: int
    name: str
    role: Role
    card: int | None
    last_card: int | None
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
    """`table` and `tricks` are null for a hand sat out. `game` is the id of the hand's table."""

    hand: int
    table: int | None
    tricks: int | None
    score: float | None
    partner: str | None
    game: str | None


@dataclass
class OwnPart:
    number: int
    role: Role
    organises: bool
    may_resume: bool
    wants_place: bool
    competitor: int | None
    card: int | None
    table: int | None
    seat: Seat | None
    scorecard: list[ScorecardLine]


@dataclass
class DriveView:
    """`game` is the caller's table now. `suits` goes by hand.

    `names`, `names_now` and `came_from` go by movement card. `names` has each card's latest holder, who may
    be yet to play. `names_now` has its holder in the hand that its table is on, or null if there is none.

    `date` is when it was started, or else planned. With `on_hold`, the round waits for the organiser though
    it has all its scores. `may_reseat` says that a corrected score calls for other seats than this round has.
    """

    id: str
    version: int
    status: DriveStatus
    paused: bool
    on_hold: bool
    name: str
    date: datetime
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
    names_now: list[str | None]
    tables: list[DriveTable]
    sitting_out: list[int]
    came_from: list[int | None]
    may_reseat: bool
    people: list[DrivePerson]
    standings: list[DriveStanding]
    game: str | None = None
    you: OwnPart | None = None


def drive_view(live: LiveDrive, player_id: int | None, public: DriveView | None = None) -> DriveView:
    """The drive as one player sees it. `public` is a passer-by's view of it, if that is already known."""
    view, participant = public or _public_view(live), live.drive.participant(player_id)
    if participant is None:
        return view
    at_tables = (each for each, table in live.tables.items() if player_id in table.present_until)
    game = next((table_id(live.drive, each) for each in at_tables if participant.role is not Role.LEFT), None)
    return replace(view, game=game, you=_own_part(live, participant))


def _public_view(live: LiveDrive) -> DriveView:
    drive, plan, names = live.drive, live.drive.plan, names_of(live.drive)
    holders, number = drive.latest_holders, len(drive.rounds)
    seating = drive.rounds[-1] if drive.status is DriveStatus.PLAYING else ()
    before = {card: at for past in drive.rounds[-2:-1] for at, four in enumerate(past, 1) for card in four}
    hands = {fixture.table: fixture.hand for fixture in drive.due()}
    entered = plan.hands_of(number) if plan.real_cards else ()
    holders_now = _holders_now(drive) if seating else {}
    return DriveView(
        **{name: value for name, value in vars(plan).items() if name != "trump_order"},
        id=drive.id,
        version=drive.version,
        status=drive.status,
        paused=drive.paused,
        on_hold=drive.on_hold and not hands,
        date=datetime.fromtimestamp(drive.started_at or drive.created_at, UTC),
        code=drive.code,
        round=number,
        rounds=plan.rounds,
        suits=[plan.trump_of(hand + 1) for hand in range(plan.hands)],
        names=[names[holder] for holder in holders],
        names_now=[names[holders_now[card]] if card in holders_now else None for card in range(len(holders))],
        tables=[
            DriveTable(at, list(four), hands.get(at), [drive.tricks.get(Fixture(h, at)) for h in entered])
            for at, four in enumerate(seating, 1)
        ],
        sitting_out=sitting_out(seating, list(holders_now)),
        came_from=[before.get(card) for card in range(len(holders))],
        may_reseat=drive.may_reseat,
        people=_people(live),
        standings=standings(drive),
    )


def _holders_now(drive: Drive) -> dict[int, int]:
    """By card, who has it in the hand that its table is on. Those who sit out go by the slowest table."""
    last = drive.plan.hands_of(len(drive.rounds))[-1]
    hands = {fixture.table: fixture.hand for fixture in drive.due()}
    holders = drive.holders(min(hands.values(), default=last))
    for table, four in enumerate(drive.rounds[-1], 1):
        at_table = drive.holders(hands.get(table, last))
        holders |= {card: at_table[card] for card in four}
    return holders


def _people(live: LiveDrive) -> list[DrivePerson]:
    at_table = {who: until for table in live.tables.values() for who, until in table.present_until.items()}
    return [
        DrivePerson(
            number=each.number,
            name=each.name,
            role=each.role,
            card=each.card if each.role is Role.PLAYER else None,
            last_card=each.card,
            wants_place=each.role is Role.ASKING,
            organises=each.player_id == live.drive.organiser_id,
            present=max(each.present_until, at_table.get(each.player_id, 0)) > live.now,
        )
        for each in live.drive.participants
    ]


def _own_part(live: LiveDrive, participant: DriveParticipant) -> OwnPart:
    drive, card = live.drive, participant.card if participant.role is Role.PLAYER else None
    competitor = drive.competitor_of(participant)
    part = OwnPart(
        number=participant.number,
        role=participant.role,
        organises=participant.player_id == drive.organiser_id,
        may_resume=organising.may_resume(drive, participant.player_id, live.now),
        wants_place=participant.role is Role.ASKING,
        competitor=competitor,
        card=card,
        table=None,
        seat=None,
        scorecard=[] if competitor is None else _scorecard(drive, competitor),
    )
    for number, four in enumerate(drive.rounds[-1] if drive.rounds else (), 1):
        if card is not None and card in four:
            part.table, part.seat = number, SEATS[four.index(card)]
    return part


def _scorecard(drive: Drive, competitor: int) -> list[ScorecardLine]:
    names, lines = names_of(drive), []
    scored = next((each.scorecard for each in scoring.standings(drive) if each.competitor == competitor), ())
    for hand, card, table, tricks, score in scored:
        line = ScorecardLine(hand, table, tricks, None if score is None else rounded(score), None, None)
        if table and card is not None:
            four = drive.four(fixture := Fixture(hand, table))
            line.partner = names[drive.holders(hand)[four[four.index(card) - 2]]]
            is_theirs = hand > drive.competitors[competitor].inherited and score is not None
            line.game = table_id(drive, fixture) if is_theirs else None
        lines.append(line)
    return lines
