"""Scorecards and standings."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from whist.club.drives.drive import Drive, DriveStatus

REST = Fraction(13, 2)
"""What a hand is worth to someone who sits it out: neither side's share is larger."""


class Line(NamedTuple):
    """One hand on a scorecard. `score` is None while a duplicate hand waits for the other tables."""

    hand: int
    table: int | None
    tricks: int | None
    score: Fraction | None


@dataclass(frozen=True)
class DriveStanding:
    """`rank` is among everyone and `place` among people. Those who tie share both."""

    card: int
    rank: int
    place: int | None
    tricks: int
    score: Fraction


def scorecards(drive: Drive) -> list[list[Line]]:
    """Each scorecard's finished hands. One that an early end cut short at some table counts for nobody."""
    cards: list[list[Line]] = [[] for _ in drive.cards]
    for hand in range(1, drive.plan.hands + 1):
        played = {each: drive.tricks[each] for each in drive.fixtures(hand) if each in drive.tricks}
        is_complete = drive.is_complete(hand)
        if not played or (drive.stage is DriveStatus.OVER and not is_complete):
            continue
        mean, resting = Fraction(sum(played.values()), len(played)), set(drive.in_play(hand))
        for fixture, ns in played.items():
            four = drive.four(fixture)
            for pair, tricks, par in ((four[0::2], ns, mean), (four[1::2], 13 - ns, 13 - mean)):
                score = (tricks - par if is_complete else None) if drive.plan.duplicate else Fraction(tricks)
                for card in pair:
                    cards[card].append(Line(hand, fixture.table, tricks, score))
                    resting.discard(card)
        for card in resting if is_complete else ():
            cards[card].append(Line(hand, None, None, REST))
    return cards


def standings(drive: Drive, cards: list[list[Line]]) -> list[DriveStanding]:
    scores = [sum((line.score for line in lines if line.score), Fraction()) for lines in cards]
    found: list[DriveStanding] = []
    ranks: dict[Fraction, int] = {}
    places: dict[Fraction, int] = {}
    people = 0
    for card in sorted(range(len(cards)), key=lambda card: (-scores[card], drive.cards[card].is_cpu)):
        score, place = scores[card], None
        if not drive.cards[card].is_cpu:
            people += 1
            place = places.setdefault(score, people)
        tricks = sum(line.tricks or 0 for line in cards[card])
        found.append(DriveStanding(card, ranks.setdefault(score, len(found) + 1), place, tricks, score))
    return found
