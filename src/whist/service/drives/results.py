"""A drive's results for a spreadsheet."""

import csv
from io import StringIO

from whist.club.drives import scoring
from whist.club.drives.drive import Drive
from whist.service.drives.view import names_of, rounded

_BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel reads the file in the machine's own code page."""


def results_csv(drive: Drive) -> str:
    names, cards, hands = names_of(drive), scoring.scorecards(drive), range(1, drive.plan.hands + 1)
    text = StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(["Place", "Name", "Score", "Tricks", *(f"Hand {hand}" for hand in hands)])
    for each in scoring.standings(drive, cards):
        taken = {line.hand: line.tricks for line in cards[each.card]}
        name = _as_text(names[each.card])
        rows.writerow([each.place, name, rounded(each.score), each.tricks, *map(taken.get, hands)])
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet takes "=1+1" for a formula and "3/4" for a date, even in quotes, unless ' comes first."""
    return name if name[0].isalpha() else f"'{name}"
