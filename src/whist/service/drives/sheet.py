"""A drive hand by hand: every round's seats and tricks, and who entered each score."""

from dataclasses import dataclass
from datetime import UTC, datetime

from whist.club.drives import entries
from whist.club.drives.competitors import names_of
from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus, Fixture


@dataclass
class SheetRound:
    """`tricks` has North and South's for each of its hands at each table, or null until they are known.

    `names` has, for each of its hands, the name of whoever holds each card, or null if nobody does.
    """

    hands: list[int]
    tables: list[list[int]]
    tricks: list[list[int | None]]
    names: list[list[str | None]]


@dataclass
class Sheet:
    """Every round whose seats are known: all, unless they follow from the scores."""

    rounds: list[SheetRound]


@dataclass
class ScoreChange:
    """`NS` is null where the score was cleared."""

    NS: int | None
    by: str
    at: datetime


@dataclass
class EnteredScore:
    """`names` are North's to West's, and empty if the organiser has gone back to before this hand."""

    hand: int
    table: int
    NS: int | None
    names: list[str]
    may_correct: bool
    changes: list[ScoreChange]


@dataclass
class EnteredScores:
    scores: list[EnteredScore]


def sheet(drive: Drive) -> Sheet:
    plan, names = drive.plan, names_of(drive)
    if drive.status is DriveStatus.PLAYING and not plan.movement.follows_scores:
        while len(drive.rounds) < plan.rounds:
            drive = drive.with_next_round()
    rounds, cards = [], range(len(drive.latest_holders))
    for number, seating in enumerate(drive.rounds, 1):
        found = SheetRound(list(plan.hands_of(number)), list(map(list, seating)), [], [])
        for hand in found.hands:
            known, holders = {} if drive.is_sealed(hand) else drive.tricks, drive.holders(hand)
            found.tricks.append([known.get(fixture) for fixture in drive.fixtures(hand)])
            found.names.append([names[holders[card]] if card in holders else None for card in cards])
        rounds.append(found)
    return Sheet(rounds)


def entered_scores(drive: Drive, scorer: DriveParticipant) -> EnteredScores:
    """Every score that has ever been entered, in order of hand and table, with its changes."""
    names, people = names_of(drive), {each.number: each.name for each in drive.participants}
    changes: dict[Fixture, list[ScoreChange]] = {fixture: [] for fixture in drive.tricks}
    for fixture, ns, person, made_at in drive.entries:
        change = ScoreChange(ns, people.get(person, "Former scorer"), datetime.fromtimestamp(made_at, UTC))
        changes.setdefault(fixture, []).append(change)
    holders = {hand: drive.holders(hand) for hand in {fixture.hand for fixture in changes}}
    scores = []
    for fixture, made in sorted(changes.items()):
        four = drive.four(fixture) if fixture in drive.fixtures(fixture.hand) else ()
        seated = [names[holders[fixture.hand][card]] for card in four]
        may_correct = fixture in drive.tricks and entries.may_correct(drive, scorer, fixture.hand)
        scores.append(EnteredScore(*fixture, drive.tricks.get(fixture), seated, may_correct, made))
    return EnteredScores(scores)
