"""Writes hands as PBN, with the tags and in the order that its strictest readers expect."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date

from whist.rules.deal import format_holding
from whist.rules.hand import Hand
from whist.rules.seats import Seat

# "% EXPORT" would promise Latin-1, in which many names cannot be written.
_HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"


@dataclass(frozen=True)
class Entry:
    """A hand, and what its record says about it."""

    hand: Hand
    event: str = "Whist"
    day: date | None = None
    names: Mapping[Seat, str] = field(default_factory=dict)
    board: int = 1


def write(entries: Iterable[Entry]) -> str:
    """The text of a file with a record for each entry."""
    return _HEADER + "\n".join("".join(f"{line}\n" for line in _record(entry)) for entry in entries)


def _record(entry: Entry) -> Iterator[str]:
    hand, dealer = entry.hand, entry.hand.dealer
    holdings = (format_holding(hand.deal[dealer.after(step)]) for step in range(4))
    yield _tag("Event", entry.event)
    yield _tag("Site", "?")
    yield _tag("Date", f"{entry.day:%Y.%m.%d}" if entry.day else "????.??.??")
    yield _tag("Board", str(entry.board))
    for seat in (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH):
        yield _tag(seat.name.title(), entry.names.get(seat, "?"))
    yield _tag("Dealer", dealer)
    yield _tag("Vulnerable", "None")
    yield _tag("Deal", f"{dealer}:{' '.join(holdings)}")
    yield _tag("Scoring", "Whist")
    # Bridge programs give the first lead to the declarer's left, which is where whist has the dealer's.
    yield _tag("Declarer", dealer)
    yield _tag("Contract", f"1{hand.trump or 'NT'}")
    yield _tag("Result", str(hand.tricks_won(dealer.side)) if hand.is_over else "?")
    if hand.turned:
        yield _tag("WhistTurnUp", str(hand.turned))
    if hand.plays:
        yield _tag("Play", dealer.left)
        yield from _rows(hand)


def _rows(hand: Hand) -> Iterator[str]:
    for trick in (*hand.tricks, hand.trick):
        if cards := dict(trick.plays):
            yield " ".join(str(cards.get(hand.dealer.after(column), "-")) for column in (1, 2, 3, 4))
    if not hand.is_over:
        yield "*"


def _tag(name: str, value: str) -> str:
    """A tag whose value stays text: one line, with nothing that would end it early or inherit another."""
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in value).split())
    # Other readers end a value at the first quote and bracket, escaped or not.
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    return f'[{name} " {text}"]' if text.startswith("#") else f'[{name} "{text}"]'
