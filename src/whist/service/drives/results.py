"""A drive's results, for the page and for a spreadsheet."""

import csv
import re
from dataclasses import dataclass
from fractions import Fraction
from io import StringIO
from itertools import pairwise

from whist.club.drives import scoring
from whist.club.drives.competitors import names_of
from whist.club.drives.drive import Competitor, Drive, DriveStatus

_BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel reads the file in the machine's own code page."""


@dataclass
class DriveStanding:
    """`rank` is among everyone, by `score`, which is `tricks` and 6½ for each hand sat out or missed.

    `place` is among people. It is null for a CPU player, and for someone who played too few hands.
    `card` is null for someone who has been replaced. `since` is their first hand, and `until` their last if
    they leave before the end. `note` says in words whatever is unusual about the line.
    """

    rank: int
    place: int | None
    name: str
    tricks: int
    score: float
    card: int | None
    cpu: bool
    since: int
    until: int | None
    competitor: int
    lowest: bool
    won_tie: bool
    note: str


def standings(drive: Drive) -> list[DriveStanding]:
    names, holders, rows = names_of(drive), drive.latest_holders, []
    for each in scoring.standings(drive):
        who = drive.competitors[each.competitor]
        row = DriveStanding(
            rank=each.rank,
            place=each.place,
            name=names[each.competitor],
            tricks=each.tricks,
            score=rounded(each.score),
            card=who.card if holders[who.card] == each.competitor else None,
            cpu=who.is_cpu,
            since=who.first_hand,
            until=each.last_hand if each.has_left else None,
            competitor=each.competitor,
            lowest=each.is_lowest,
            won_tie=each.won_tie,
            note=_note(drive, who, each),
        )
        rows.append(row)
    return rows


def rounded(score: Fraction) -> float:
    return round(float(score), 2)


def results_file_name(drive: Drive) -> str:
    """Only the letters and digits of the drive's name are kept, so that any system can save the file."""
    words = re.findall(r"\w+", drive.plan.name.lower())
    return f"{'-'.join(words) or 'whist-drive'}.csv"


def results_csv(drive: Drive) -> str:
    hands, text = range(1, drive.plan.hands + 1), StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(
        ["Place", "Name", "Score", "Tricks", *(f"Hand {hand}" for hand in hands), "Sat out", "Note"]
    )
    for row, ranking in zip(standings(drive), scoring.standings(drive), strict=True):
        taken = {line.hand: line.tricks for line in ranking.scorecard if line.score is not None}
        rests = sum(line.table is None for line in ranking.scorecard)
        score = int(row.score) if row.score.is_integer() else row.score
        rows.writerow(
            [row.place, _as_text(row.name), score, row.tricks, *map(taken.get, hands), rests, row.note]
        )
    return _BYTE_ORDER_MARK + text.getvalue()


def _note(drive: Drive, who: Competitor, ranking: scoring.Ranking) -> str:
    parts = [f"from hand {who.first_hand}"] if 1 < who.first_hand <= drive.plan.hands else []
    for before, after in pairwise(
        spell for spell in who.spells if spell.last and spell.first <= ranking.last_hand
    ):
        first, last = before.last + 1, after.first - 1
        if first <= last:
            parts.append(f"away for hand {first}" if first == last else f"away for hands {first} to {last}")
    if ranking.has_left:
        has_gone = drive.status is DriveStatus.OVER or any(
            line.hand == ranking.last_hand for line in ranking.scorecard
        )
        parts.append(f"{'left' if has_gone else 'leaves'} after hand {ranking.last_hand}")
    if ranking.place is None and not who.is_cpu:
        parts.append("too few hands for a place" if drive.status is DriveStatus.OVER else "no place yet")
    parts += ["won a tie"] * ranking.won_tie + ["lowest score"] * ranking.is_lowest
    return ", ".join(parts).capitalize()


def _as_text(name: str) -> str:
    """A spreadsheet takes "=1+1" for a formula and "3/4" for a date, even in quotes, unless ' comes first."""
    return name if name[0].isalpha() else f"'{name}"
