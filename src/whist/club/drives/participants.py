"""People joining and leaving a drive from their own phones. Each action returns the drive, or refuses."""

from dataclasses import replace
from itertools import count

from whist.club.drives import competitors
from whist.club.drives.drive import (
    MOST_PEOPLE,
    MOST_PLAYERS,
    Competitor,
    Drive,
    DriveParticipant,
    DriveStatus,
    Role,
)
from whist.club.errors import Conflict
from whist.club.members.member import Member


def with_organiser(drive: Drive, member: Member) -> Drive:
    drive, participant = _arrived(drive, member)
    role = Role.SCORER if drive.plan.real_cards else Role.WATCHING
    return replace(drive.with_participant(replace(participant, role=role)), organiser_id=member.id)


def join(drive: Drive, member: Member) -> Drive:
    """Take a place or, once play has begun, ask for one. With real cards, ask to keep score."""
    _require_not_over(drive)
    if drive.organiser_id is None:
        drive = with_organiser(drive, member)
    drive, participant = _arrived(drive, member)
    if participant.role.takes_part:
        return drive
    if drive.plan.real_cards or drive.status is DriveStatus.PLAYING:
        return drive.with_participant(replace(participant, role=Role.ASKING))
    if len(drive.players) >= MOST_PLAYERS:
        raise Conflict(f"this drive is full: it has {MOST_PLAYERS} players")
    free = next(card for card in count() if card not in drive.players)
    return drive.with_participant(replace(participant, card=free, role=Role.PLAYER))


def leave(drive: Drive, player_id: int | None) -> Drive:
    participant = drive.participant(player_id)
    if participant is None or participant.role.is_gone or drive.status is DriveStatus.OVER:
        return drive
    if player_id == drive.organiser_id and drive.plan.real_cards:
        return drive
    drive = _sent_away(drive, participant, Role.LEFT)
    if drive.status is DriveStatus.WAITING and player_id != drive.organiser_id:
        return replace(drive, participants=tuple(p for p in drive.participants if p.player_id != player_id))
    return drive


def admit_scorer(drive: Drive, number: int) -> Drive:
    participant = _numbered(drive, number)
    if not drive.plan.real_cards:
        raise Conflict("on phones, the tricks are counted from the play")
    return drive.with_participant(replace(participant, role=Role.SCORER))


def remove(drive: Drive, number: int) -> Drive:
    """Turn away someone who is asking, take a scorer's job away, or give a player's place to a CPU player."""
    participant = _numbered(drive, number)
    if participant.player_id == drive.organiser_id:
        raise Conflict("the organiser cannot be removed, but can hand over")
    return _sent_away(drive, participant, Role.REMOVED)


def hand_over(drive: Drive, number: int) -> Drive:
    heir = _numbered(drive, number)
    return replace(
        admit_scorer(drive, number) if drive.plan.real_cards else drive, organiser_id=heir.player_id
    )


def give_card(drive: Drive, card: int, number: int | None) -> Drive:
    """Give a place to a latecomer or, with None, a CPU player. Before the start, two players swap."""
    _require_not_over(drive)
    holder, taker = drive.players.get(card), None if number is None else _numbered(drive, number)
    if drive.plan.real_cards or not (holder or card < len(drive.latest_holders)):
        raise Conflict("there is no such place to give")
    if holder and holder is taker:
        return drive
    if drive.status is DriveStatus.WAITING and holder:
        return _swapped(drive, card, holder, taker)
    if taker and taker.role is not Role.ASKING:
        raise Conflict(f"{taker.name} is not waiting for a place")
    if taker and drive.plan.duplicate and taker.card not in (None, card):
        raise Conflict(f"{taker.name} may have seen these deals from another seat, so can only have that one")
    drive = _with_card_handed_on(drive, card, taker)
    if holder:
        drive = drive.with_participant(replace(holder, role=_role_without_place(drive, holder, Role.REMOVED)))
    if taker:
        drive = drive.with_participant(replace(taker, card=card, role=Role.PLAYER))
    return replace(drive, absent=drive.absent - {card})


def _arrived(drive: Drive, member: Member) -> tuple[Drive, DriveParticipant]:
    known = drive.participant(member.id)
    if known and drive.is_in(known):
        return drive, known
    if sum(map(drive.is_in, drive.participants)) >= MOST_PEOPLE:
        raise Conflict(f"this drive is full: it has {MOST_PEOPLE} people")
    if known:
        return drive, known
    # Those who have gone are kept only while the results or the list of entries name them.
    named = {each.person for each in drive.competitors} | {each.person for each in drive.entries}
    kept = tuple(each for each in drive.participants if drive.is_in(each) or each.number in named)
    number = drive.arrivals + 1
    new = DriveParticipant(member.id, member.name, 0, 0, member.portrait, number=number, role=Role.WATCHING)
    return replace(drive, participants=(*kept, new), arrivals=number), new


def _sent_away(drive: Drive, participant: DriveParticipant, role: Role) -> Drive:
    card = participant.card
    if participant.role is Role.PLAYER and card is not None:
        drive = give_card(drive, card, None)
    card = card if drive.rounds else None
    return drive.with_participant(
        replace(participant, card=card, role=_role_without_place(drive, participant, role))
    )


def _role_without_place(drive: Drive, participant: DriveParticipant, otherwise: Role) -> Role:
    return Role.WATCHING if participant.player_id == drive.organiser_id else otherwise


def _swapped(drive: Drive, card: int, holder: DriveParticipant, taker: DriveParticipant | None) -> Drive:
    if taker and taker.role is not Role.PLAYER:
        raise Conflict(f"{taker.name} has not joined as a player")
    role = Role.PLAYER if taker else _role_without_place(drive, holder, Role.REMOVED)
    drive = drive.with_participant(replace(holder, card=taker.card if taker else None, role=role))
    # The last to come fills a gap, so that no other pair is broken.
    taker = taker or drive.players.get(max([card, *drive.players]))
    return drive.with_participant(replace(taker, card=card)) if taker else drive


def _with_card_handed_on(drive: Drive, card: int, taker: DriveParticipant | None) -> Drive:
    """From the card's next deal, its tricks go to the taker's own score, or with None to a CPU player's."""
    first = competitors.next_hand_of(drive, card)
    if first > drive.plan.hands:
        return drive
    if taker is None:
        cpu = next((at for at, c in enumerate(drive.competitors) if c.is_cpu and c.card == card), None)
        return competitors.hand_card_to(
            drive, card, first, Competitor((), is_cpu=True) if cpu is None else cpu
        )
    known = drive.competitor_of(taker)
    if known is None:
        return competitors.hand_card_to(drive, card, first, Competitor((), person=taker.number))
    if drive.competitors[known].last_hand >= first:
        raise Conflict(
            f"{taker.name} has already been dealt hand {first} at another table: try again after it"
        )
    return competitors.hand_card_to(drive, card, first, known)


def _numbered(drive: Drive, number: int) -> DriveParticipant:
    participant = drive.numbered(number)
    if participant is None or not drive.is_in(participant):
        raise Conflict("that person is no longer in this drive")
    return participant


def _require_not_over(drive: Drive) -> None:
    if drive.status is DriveStatus.OVER:
        raise Conflict("this drive is over")
