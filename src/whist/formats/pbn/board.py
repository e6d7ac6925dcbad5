"""What reading a PBN file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce

from whist.rules.cards import Card, Suit
from whist.rules.deal import Deal
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.seats import Seat


class PbnError(WhistError):
    """A file, or one record of it, that cannot be read."""

    def __init__(self, cause: str, line: int | None = None, record: int | None = None) -> None:
        super().__init__(cause, line, record)
        self.cause, self.line, self.record = cause, line, record

    def __str__(self) -> str:
        return self.cause if self.record is None else f"record {self.record}, line {self.line}: {self.cause}"


@dataclass(frozen=True, slots=True)
class Board:
    """A record with a complete deal, and its play if that is legal."""

    record: int
    """Its place in the file, counting from 1."""
    line: int
    tags: Mapping[str, str]
    """The tags that have a value, by lower-case name."""
    deal: Deal
    dealer: Seat | None
    """The seat on the opening leader's right: in a bridge record, the declarer."""
    has_contract: bool
    """Whether the record settles the trumps. If not, `trump` is None without meaning no-trumps."""
    trump: Suit | None
    turned: Card | None
    plays: tuple[Card, ...]
    ns_tricks: int
    """North-South's share of the finished tricks."""

    @property
    def title(self) -> str:
        """The event and board number, as far as the record gives them."""
        number = f"board {self.tags['board']}" if "board" in self.tags else None
        return ", ".join(filter(None, (self.tags.get("event"), number, self.tags.get("room"))))[:200]

    @property
    def hand(self) -> Hand | None:
        """The hand as far as it was played, or None where the record leaves the dealer or trumps open."""
        if self.dealer is None or not self.has_contract:
            return None
        return reduce(Hand.play, self.plays, Hand(self.deal, self.dealer, self.trump, self.turned))

    def as_json(self) -> dict[str, object]:
        return {
            "record": self.record,
            "title": self.title,
            "deal": str(self.deal),
            "dealer": self.dealer,
            "has_contract": self.has_contract,
            "trump": self.trump,
            "turned": self.turned and str(self.turned),
            "plays": [str(card) for card in self.plays],
            "ns_tricks": self.ns_tricks,
        }


@dataclass(frozen=True, slots=True)
class PartialBoard:
    """A record that gives only one or two hands. Its play cannot be checked until the dealer is known."""

    record: int
    hands: Mapping[Seat, list[Card]]
    dealer: Seat | None
    has_contract: bool
    trump: Suit | None
    turned: Card | None
    plays: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Contents:
    """What a file holds: its boards, and what could not be read."""

    boards: list[Board]
    faults: list[PbnError]
    """Records that break the rules of the notation or of play. A sound deal is still a board."""
    partial: list[PbnError]
    """Records that are sound PBN but give too few cards to play, such as end positions."""
    warnings: list[PbnError] = field(default_factory=list)
    """Records that contradict themselves or have an unread line, and how each was read."""
    positions: list[PartialBoard] = field(default_factory=list)
    """Those of the `partial` records that the analysis board can open."""

    @property
    def problems(self) -> list[PbnError]:
        """All that there is to say about the file, in the order of its records."""
        return sorted(self.faults + self.partial + self.warnings, key=lambda problem: problem.record or 0)
