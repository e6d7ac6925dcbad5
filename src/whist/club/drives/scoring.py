"""Each competitor's scorecard, and the standings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from whist.club.drives.drive import Competitor, Drive, DriveStatus

REST = Fraction(13, 2)
"""What a hand is worth to someone who sits it out: neither side's share is larger."""


class ScoredHand(NamedTuple):
    """One hand on a scorecard.

    `table` and `tricks` are None for a hand sat out, and so is `card` if its owner had not come or was away.
    `score` is None while a duplicate hand is sealed.
    """

    hand: int
    card: int | None
    table: int | None
    tricks: int | None
    score: Fraction | None


@dataclass(frozen=True)
class Ranking:
    """`rank` is among everyone, and `place` among the people who played enough. Those who tie share both."""

    competitor: int
    rank: int
    place: int | None
    tricks: int
    score: Fraction
    scorecard: Sequence[ScoredHand]
    last_hand: int
    """The last that their score can stand for."""
    has_left: bool
    won_tie: bool = False
    is_lowest: bool = False


def standings(drive: Drive) -> list[Ranking]:
    """Best first, with those who take no place for want of hands at the end."""
    return _standings(replace(drive, participants=(), entries=()))


# Cached because everyone in a drive is sent the same standings.
@lru_cache(maxsize=64)
def _standings(drive: Drive) -> list[Ranking]:
    cards = _scorecards(drive)
    lasts = [_last_counted(drive, each, lines) for each, lines in zip(drive.competitors, cards, strict=True)]
    cards = [[line for line in lines if line.hand <= last] for lines, last in zip(cards, lasts, strict=True)]
    scores = [sum((line.score for line in lines if line.score), Fraction()) for lines in cards]
    people = [not each.is_cpu for each in drive.competitors]
    too_few = [people[at] and not _played_enough(drive, at, lines) for at, lines in enumerate(cards)]
    merits = [
        (too_few[at], -scores[at], [at not in won for won in drive.tie_breaks]) for at in range(len(cards))
    ]
    listed = [at for at, each in enumerate(drive.competitors) if each.last_hand]
    placed = [merits[at] for at in listed if people[at] and not too_few[at]]
    found = [
        Ranking(
            competitor=at,
            rank=1 + sum(scores[other] > scores[at] for other in listed),
            place=1 + sum(each < merits[at] for each in placed) if people[at] and not too_few[at] else None,
            tricks=sum(line.tricks or 0 for line in cards[at] if line.score is not None),
            score=scores[at],
            scorecard=cards[at],
            last_hand=lasts[at],
            has_left=0 < lasts[at] < _last_hand(drive),
            won_tie=any(at in won for won in drive.tie_breaks),
        )
        for at in sorted(listed, key=lambda at: (merits[at], not people[at]))
    ]
    return _with_lowest_marked(found) if drive.status is DriveStatus.OVER else found


def _scorecards(drive: Drive) -> list[list[ScoredHand]]:
    """Each competitor's finished hands. One that an early end cut short at some table counts for nobody."""
    cards: list[list[ScoredHand]] = [[] for _ in drive.competitors]
    rest = Fraction() if drive.plan.duplicate else REST
    for hand in range(1, drive.plan.hands + 1):
        is_complete = drive.is_complete(hand)
        if not (played := _played(drive, hand)) or (drive.status is DriveStatus.OVER and not is_complete):
            continue
        for lines, each in zip(cards, drive.competitors, strict=True):
            if (card := each.card_in(hand)) is not None and card in played:
                lines.append(played[card])
            elif is_complete and hand <= each.last_hand and not each.is_cpu:
                lines.append(ScoredHand(hand, card, None, None, rest))
    return cards


def _last_counted(drive: Drive, competitor: Competitor, lines: Sequence[ScoredHand]) -> int:
    """In the final results, coming or coming back earns nothing unless a hand was then played.

    A drive keeps the scores that release 1.1 gave it.
    """
    if (
        drive.status is not DriveStatus.OVER
        or drive.places_everyone
        or drive.keeps_rotation
        or competitor.is_cpu
    ):
        return competitor.last_hand
    last_played = max((line.hand for line in lines if line.table), default=1)
    return max((spell.last for spell in competitor.spells if spell.first <= last_played), default=0)


def _played(drive: Drive, hand: int) -> dict[int, ScoredHand]:
    """By card, the hand as it went at the tables that have finished it."""
    results = {each: drive.tricks[each] for each in drive.fixtures(hand) if each in drive.tricks}
    mean, is_sealed = Fraction(sum(results.values()), len(results) or 1), drive.is_sealed(hand)
    lines: dict[int, ScoredHand] = {}
    for fixture, ns in results.items():
        four = drive.four(fixture)
        for pair, tricks, par in ((four[0::2], ns, mean), (four[1::2], 13 - ns, 13 - mean)):
            score = None if is_sealed else tricks - par if drive.plan.duplicate else Fraction(tricks)
            lines |= {card: ScoredHand(hand, card, fixture.table, tricks, score) for card in pair}
    return lines


def _played_enough(drive: Drive, number: int, lines: Sequence[ScoredHand]) -> bool:
    """Whether someone played, for themselves, at least half of the hands that their score stands for.

    Until the drive is over a turn at sitting out is not counted, since the others' turns are still to come.
    """
    competitor = drive.competitors[number]
    seated = [line for line in lines if line.table and line.hand > competitor.inherited]
    played = sum((line.hand, line.card) not in drive.stood_in for line in seated)
    counted = len(lines)
    if drive.status is not DriveStatus.OVER:
        counted -= sum(line.card is not None and line.table is None for line in lines)
    if drive.plan.duplicate:
        # Leaving scores nothing more, which in a duplicate drive is as good as an average hand.
        counted += sum(map(drive.is_complete, range(competitor.last_hand + 1, drive.plan.hands + 1)))
    came_too_late = drive.status is DriveStatus.OVER and competitor.first_hand > 1 and not lines
    return drive.places_everyone or (2 * played >= counted and not came_too_late)


def _last_hand(drive: Drive) -> int:
    """The last hand that the drive is to have or, if it was ended early, did have."""
    hands = range(1, drive.plan.hands + 1)
    return sum(map(drive.is_complete, hands)) if drive.status is DriveStatus.OVER else drive.plan.hands


def _with_lowest_marked(rankings: list[Ranking]) -> list[Ranking]:
    """The lowest score is among those who took a place and stayed to the end, unless they all tie."""
    places = {each.place for each in rankings if each.place and not each.has_left}
    lowest = max(places) if len(places) > 1 else 0
    return [replace(each, is_lowest=each.place == lowest and not each.has_left) for each in rankings]
