"""What people may ask of a drive. Each gives the drive as it then is, or refuses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from whist.club.drives.drive import (
    FEWEST_PLAYERS,
    MOST_PEOPLE,
    MOST_PLAYERS,
    Drive,
    DriveParticipant,
    DriveStatus,
    Fixture,
    Scorecard,
)
from whist.club.drives.movements import Movement
from whist.club.errors import Conflict, NotAllowed
from whist.club.members.member import Member
from whist.rules.errors import WhistError

ORGANISER_AWAY_SECONDS = 300
"""After this long without the organiser, anyone in a paused drive may set it going again."""


def require_organiser(drive: Drive, player_id: int | None) -> Drive:
    if player_id is None or player_id != drive.organiser_id:
        raise NotAllowed("only the organiser can do that")
    return drive


def admit(drive: Drive, member: Member) -> tuple[Drive, DriveParticipant]:
    if known := drive.participant(member.id):
        return drive, known
    if len(drive.entrants) >= MOST_PEOPLE:
        raise Conflict(f"this drive is full: {MOST_PEOPLE} people have come to it")
    number = max((each.number for each in drive.entrants), default=0) + 1
    participant = DriveParticipant(member.id, member.name, 0, 0, member.portrait, number=number)
    return drive.with_participant(participant), participant


def join(drive: Drive, member: Member) -> Drive:
    """Take a place or, once play has begun, ask for one. With real cards, become a table's scorer."""
    _require_not_over(drive)
    drive, participant = admit(drive, member)
    if participant.plays or drive.plan.real_cards:
        return drive
    if drive.stage is DriveStatus.PLAYING:
        return drive.with_participant(replace(participant, wants_place=True))
    if len(drive.holders) >= MOST_PLAYERS:
        raise Conflict(f"this drive is full: it has {MOST_PLAYERS} players")
    free = next(card for card in count() if card not in drive.holders)
    return drive.with_participant(replace(participant, card=free, plays=True))


def leave(drive: Drive, player_id: int | None) -> Drive:
    participant = drive.participant(player_id)
    if participant is None or drive.stage is DriveStatus.OVER:
        return drive
    if participant.plays and participant.card is not None:
        drive = give_card(drive, participant.card, None)
    else:
        drive = drive.with_participant(replace(participant, wants_place=False))
    if drive.stage is DriveStatus.WAITING and player_id != drive.organiser_id:
        return replace(drive, entrants=tuple(each for each in drive.entrants if each.player_id != player_id))
    return drive


def give_card(drive: Drive, card: int, number: int | None) -> Drive:
    """Give a scorecard to an entrant or a CPU player, from its next deal. Before the start, two swap."""
    _require_not_over(drive)
    if drive.plan.real_cards and drive.stage is DriveStatus.PLAYING and number is None:
        return _gone_home(drive, card)
    holder, taker = drive.holders.get(card), None if number is None else _numbered(drive, number)
    if drive.plan.real_cards or not (holder or card < len(drive.cards)):
        raise Conflict("there is no such place to give")
    if holder is taker:
        return drive
    if drive.stage is DriveStatus.WAITING and holder:
        if taker and not taker.plays:
            raise Conflict(f"{taker.name} has not joined as a player")
        drive = drive.with_participant(replace(holder, card=taker.card if taker else None, plays=bool(taker)))
        # The last to come fills a gap, so that no other pair is broken.
        taker = taker or drive.holders.get(max([card, *drive.holders]))
        return drive.with_participant(replace(taker, card=card)) if taker else drive
    if taker and not taker.wants_place:
        raise Conflict(f"{taker.name} is not waiting for a place")
    if taker and drive.plan.duplicate and taker.card not in (None, card):
        raise Conflict(f"{taker.name} may have seen these deals from another seat, so can only have that one")
    if holder:
        drive = drive.with_participant(replace(holder, plays=False))
    if taker:
        drive = drive.with_participant(replace(taker, card=card, plays=True, wants_place=False))
    since = max((each.hand for each in (*drive.tricks, *drive.dealt) if card in drive.four(each)), default=0)
    cards = (*drive.cards[:card], Scorecard(is_cpu=taker is None, since=since + 1), *drive.cards[card + 1 :])
    return replace(drive, cards=cards, absent=drive.absent - {card})


def name_players(drive: Drive, names: Sequence[str]) -> Drive:
    """Once play has begun a name can be changed, and one that is added plays from the next round."""
    if not drive.plan.real_cards:
        raise Conflict("on phones, people join the drive for themselves")
    if len(names) > MOST_PLAYERS:
        raise WhistError(f"a drive has at most {MOST_PLAYERS} players, and that is {len(names)}")
    if drive.stage is not DriveStatus.WAITING:
        if len(names) < len(drive.cards):
            raise Conflict("play has begun, so a name can be changed or added but not taken away")
        if len(names) > len(drive.cards):
            _require_not_over(drive)
        _require_pairs(drive, len(names))
    since = drive.plan.hands_of(len(drive.rounds) + 1).start
    cards = drive.cards + (Scorecard(since=since),) * len(names)
    return replace(drive, cards=tuple(cards[at]._replace(name=name) for at, name in enumerate(names)))


def start(drive: Drive) -> Drive:
    if drive.stage is not DriveStatus.WAITING:
        return drive
    if drive.plan.real_cards:
        if len(drive.cards) < FEWEST_PLAYERS:
            raise Conflict(f"a drive needs at least {FEWEST_PLAYERS} names")
        _require_pairs(drive, len(drive.cards))
    else:
        people = [participant for _, participant in sorted(drive.holders.items())]
        if not people:
            raise Conflict("nobody has joined yet")
        for card, participant in enumerate(people):
            drive = drive.with_participant(replace(participant, card=card))
        cpus = (Scorecard(is_cpu=True),) * (-len(people) % 4)
        drive = replace(drive, cards=(Scorecard(),) * len(people) + cpus)
    return replace(drive, stage=DriveStatus.PLAYING).seated_anew()


def may_resume(drive: Drive, player_id: int | None, now: float) -> bool:
    organiser = drive.participant(drive.organiser_id)
    is_gone = organiser is None or organiser.present_until + ORGANISER_AWAY_SECONDS < now
    return (
        drive.paused
        and (participant := drive.participant(player_id)) is not None
        and (participant is organiser or is_gone)
    )


def pause(drive: Drive, player_id: int | None, paused: bool, now: float) -> Drive:
    if paused or not may_resume(drive, player_id, now):
        require_organiser(drive, player_id)
    if drive.stage is not DriveStatus.PLAYING:
        raise Conflict("this drive is not in play")
    return drive if drive.paused == paused else replace(drive, paused=paused, resumed_at=now)


def end(drive: Drive) -> Drive:
    return replace(drive, stage=DriveStatus.OVER, paused=False)


def hand_over(drive: Drive, number: int) -> Drive:
    return replace(drive, organiser_id=_numbered(drive, number).player_id)


def enter_tricks(
    drive: Drive, player_id: int | None, fixture: Fixture, ns: int, ew: int, reseat: bool = True
) -> Drive:
    """Write down a hand that was played with real cards, or correct it.

    A slip may have sent the wrong pair on. `reseat` sends the right one, if it is not too late.
    """
    if not drive.plan.real_cards:
        raise Conflict("on phones, the tricks are counted from the play")
    if drive.participant(player_id) is None:
        raise NotAllowed("join the drive first, to keep a table's score")
    if ns + ew != 13:
        raise WhistError(f"{ns} and {ew} make {ns + ew}, and a hand has 13 tricks")
    if fixture.hand > drive.plan.hands or fixture not in drive.fixtures(fixture.hand):
        raise Conflict(f"hand {fixture.hand} is not being played at table {fixture.table}")
    rounds_ago = len(drive.rounds) - drive.plan.round_of(fixture.hand)
    is_late = player_id != drive.organiser_id and (rounds_ago > 1 or drive.stage is DriveStatus.OVER)
    if is_late and drive.tricks.get(fixture) != ns:
        raise NotAllowed("only the organiser can correct that hand now")
    drive = replace(drive, tricks={**drive.tricks, fixture: ns})
    return drive.reseated() if reseat and rounds_ago == 1 else drive


def _gone_home(drive: Drive, card: int) -> Drive:
    """With real cards no CPU player can step in, so from the next round the others close up."""
    going = {card, card ^ 1} if drive.plan.movement is Movement.PARTNERS else {card}
    last = drive.plan.hands_of(len(drive.rounds))[-1]
    if len(set(drive.in_play(last + 1)) - going) < FEWEST_PLAYERS:
        raise Conflict(f"that would leave fewer than {FEWEST_PLAYERS} players: end the drive instead")
    cards = enumerate(drive.cards)
    return replace(
        drive, cards=tuple(c._replace(until=min(c.until, last)) if at in going else c for at, c in cards)
    )


def _numbered(drive: Drive, number: int) -> DriveParticipant:
    for participant in drive.entrants:
        if participant.number == number:
            return participant
    raise Conflict("that person is no longer in this drive")


def _require_not_over(drive: Drive) -> None:
    if drive.stage is DriveStatus.OVER:
        raise Conflict("this drive is over")


def _require_pairs(drive: Drive, players: int) -> None:
    if drive.plan.movement is Movement.PARTNERS and players % 2:
        raise Conflict(f"fixed partners need an even number of names, and that is {players}")
