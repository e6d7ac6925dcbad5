"""Entering, correcting and clearing the tricks of a drive with real cards. Every change is recorded."""

from dataclasses import replace

from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus, Fixture, Role, ScoreEntry
from whist.club.errors import Conflict, NotAllowed

MOST_ENTRIES = 5000
"""The record keeps the latest this many. The longest drive has 1,152 scores."""


def require_scorer(drive: Drive, player_id: int | None) -> DriveParticipant:
    if not drive.plan.real_cards:
        raise Conflict("on phones, the tricks are counted from the play")
    scorer = drive.participant(player_id)
    if scorer and (scorer.role is Role.SCORER or player_id == drive.organiser_id):
        return scorer
    if scorer and scorer.role is Role.ASKING:
        raise NotAllowed("the organiser has not yet let you keep score")
    raise NotAllowed("only the organiser and their scorers can do that")


def require_unchanged(drive: Drive, fixture: Fixture, was: int | None) -> None:
    """Refuse to replace a figure other than the one that the sender saw."""
    stored = drive.tricks.get(fixture)
    if stored == was:
        return
    last = next((each for each in reversed(drive.entries) if each.fixture == fixture), None)
    scorer = drive.numbered(last.person) if last else None
    deed = "cleared the score" if stored is None else f"entered {stored}–{13 - stored}"
    raise Conflict(f"{scorer.name if scorer else 'someone'} has {deed} for this hand")


def require_seated(drive: Drive, fixture: Fixture, cards: list[int] | None = None) -> None:
    """`cards` are the four whom the sender saw at the table, if they say."""
    if fixture.hand > drive.plan.hands or fixture not in drive.fixtures(fixture.hand):
        raise Conflict(f"hand {fixture.hand} is not being played at table {fixture.table}")
    if cards is not None and tuple(cards) != drive.four(fixture):
        raise Conflict(f"the seats at table {fixture.table} have changed, so nothing was saved")


def may_correct(drive: Drive, scorer: DriveParticipant, hand: int) -> bool:
    """The organiser can correct any hand, and a scorer those of the latest two rounds."""
    return scorer.player_id == drive.organiser_id or len(drive.rounds) - drive.plan.round_of(hand) <= 1


def enter(drive: Drive, scorer: DriveParticipant, fixture: Fixture, ns: int, now: float) -> Drive:
    if drive.tricks.get(fixture) == ns:
        return drive
    if drive.paused:
        raise Conflict("the drive is paused, so no score can be entered until it is resumed")
    is_new = fixture not in drive.tricks
    if is_new and drive.status is DriveStatus.OVER and scorer.player_id != drive.organiser_id:
        raise NotAllowed("the drive has been ended, so only the organiser can add a score")
    if not may_correct(drive, scorer, fixture.hand):
        raise NotAllowed("only the organiser can correct that hand now")
    drive = _recorded(drive, ScoreEntry(fixture, ns, scorer.number, now))
    return replace(drive, on_hold=drive.on_hold and not is_new)


def clear(drive: Drive, organiser: DriveParticipant, fixture: Fixture, now: float) -> Drive:
    """Take a score of this round away, so that the round waits for it again."""
    number = drive.plan.round_of(fixture.hand)
    if drive.status is DriveStatus.OVER:
        raise Conflict("reopen the drive to clear a score")
    if number < len(drive.rounds):
        raise Conflict(f"go back to round {number} to clear that score, or correct it instead")
    return (
        _recorded(drive, ScoreEntry(fixture, None, organiser.number, now))
        if fixture in drive.tricks
        else drive
    )


def go_back(drive: Drive, organiser: DriveParticipant, from_round: int, now: float) -> Drive:
    """Clear round `from_round`, which is the present one, and hold the drive at the round before it."""
    if drive.status is not DriveStatus.PLAYING or from_round != len(drive.rounds):
        raise Conflict(f"round {from_round} is not being played")
    if from_round == 1:
        raise Conflict("this is the first round")
    for fixture in sorted(each for each in drive.tricks if drive.plan.round_of(each.hand) == from_round):
        drive = clear(drive, organiser, fixture, now)
    return replace(drive, rounds=drive.rounds[:-1], movers=(), on_hold=True)


def _recorded(drive: Drive, entry: ScoreEntry) -> Drive:
    """A changed score makes other ties, so those that were settled are forgotten."""
    tricks = {fixture: ns for fixture, ns in drive.tricks.items() if fixture != entry.fixture}
    if entry.ns is not None:
        tricks[entry.fixture] = entry.ns
    return replace(drive, tricks=tricks, entries=(*drive.entries, entry)[-MOST_ENTRIES:], tie_breaks=())
