"""Starting, pausing, ending and reopening a drive, and settling its ties. Each returns it, or refuses."""

from collections.abc import Collection
from dataclasses import replace

from whist.club.drives import scoring
from whist.club.drives.drive import FEWEST_PLAYERS, Competitor, Drive, DriveParticipant, DriveStatus, Spell
from whist.club.drives.movements import Movement
from whist.club.errors import Conflict, NotAllowed

ORGANISER_AWAY_SECONDS = 300
"""After this long without the organiser, anyone who plays or scores can resume a paused drive."""


def require_organiser(drive: Drive, player_id: int | None) -> DriveParticipant:
    organiser = drive.participant(player_id)
    if organiser is None or player_id != drive.organiser_id:
        raise NotAllowed("only the organiser can do that")
    return organiser


def start(drive: Drive, now: float) -> Drive:
    if drive.status is not DriveStatus.WAITING:
        return drive
    if not drive.plan.real_cards:
        drive = _with_players_and_cpus(drive)
    elif (names := len(drive.competitors)) < FEWEST_PLAYERS:
        raise Conflict(f"a drive needs at least {FEWEST_PLAYERS} names")
    elif drive.plan.movement is Movement.PARTNERS and names % 2:
        raise Conflict(f"fixed partners need an even number of names, and that is {names}")
    return replace(drive, status=DriveStatus.PLAYING, started_at=now).with_next_round()


def is_organiser_away(drive: Drive, now: float) -> bool:
    organiser = drive.participant(drive.organiser_id)
    return organiser is None or organiser.present_until + ORGANISER_AWAY_SECONDS < now


def may_resume(drive: Drive, player_id: int | None, now: float) -> bool:
    participant = drive.participant(player_id)
    if participant is None or not drive.paused:
        return False
    return player_id == drive.organiser_id or (participant.role.takes_part and is_organiser_away(drive, now))


def pause(drive: Drive, player_id: int | None, paused: bool, now: float) -> Drive:
    if paused or not may_resume(drive, player_id, now):
        require_organiser(drive, player_id)
    if drive.status is not DriveStatus.PLAYING:
        raise Conflict("this drive is not in play")
    return drive if drive.paused == paused else replace(drive, paused=paused, resumed_at=now)


def end(drive: Drive) -> Drive:
    return replace(drive, status=DriveStatus.OVER, paused=False, on_hold=False)


def go_on(drive: Drive) -> Drive:
    """Let a round that the organiser went back to end, once it has all its scores."""
    return replace(drive, on_hold=False)


def reopen(drive: Drive, now: float) -> Drive:
    """Undo the end of a drive. On phones, hands that were cut short are dealt afresh at every table."""
    if drive.status is not DriveStatus.OVER:
        return drive
    if not drive.rounds:
        return replace(drive, status=DriveStatus.WAITING)
    drive = replace(drive, status=DriveStatus.PLAYING, resumed_at=now, tie_breaks=(), places_everyone=False)
    if drive.plan.real_cards:
        return replace(drive, on_hold=not any(drive.due()))
    if drive.is_complete(drive.plan.hands):
        raise Conflict("every hand of this drive has been played")
    abandoned = [hand for hand in drive.plan.hands_of(len(drive.rounds)) if not drive.is_complete(hand)]
    return replace(
        drive,
        tricks={fixture: ns for fixture, ns in drive.tricks.items() if fixture.hand not in abandoned},
        stood_in=frozenset(each for each in drive.stood_in if each[0] not in abandoned),
        redealt=(*drive.redealt, *abandoned),
    )


def settle_tie(drive: Drive, winners: Collection[int]) -> Drive:
    """Put `winners` above the others who share their place. With no winners, every tie is shared again."""
    if drive.status is not DriveStatus.OVER:
        raise Conflict("a tie can be settled once the drive is over")
    if not winners or frozenset(winners) in drive.tie_breaks:
        return drive if winners else replace(drive, tie_breaks=())
    places = {each.competitor: each.place for each in scoring.standings(drive)}
    place = places.get(min(winners))
    if place is None or not set(winners) < {number for number in places if places[number] == place}:
        raise Conflict("choose some, but not all, of those who share a place")
    return replace(drive, tie_breaks=(*drive.tie_breaks, frozenset(winners)))


def _with_players_and_cpus(drive: Drive) -> Drive:
    people = [participant for _, participant in sorted(drive.players.items())]
    if not people:
        raise Conflict("nobody has joined yet")
    for card, participant in enumerate(people):
        drive = drive.with_participant(replace(participant, card=card))
    numbers = [each.number for each in people] + [None] * (-len(people) % 4)
    entered = (Competitor((Spell(card),), person=n, is_cpu=n is None) for card, n in enumerate(numbers))
    return replace(drive, competitors=tuple(entered))
