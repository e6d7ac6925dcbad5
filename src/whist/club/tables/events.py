"""Everything that can happen at a table. A table is its log of these, in order.

The log names seats and never players, so forgetting a player leaves it whole.
"""

from dataclasses import dataclass
from enum import StrEnum

from whist.club.tables.setup import Setup
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat


class By(StrEnum):
    """Who chose a card."""

    PERSON = "person"
    CPU = "cpu"
    """A CPU player, in its own seat or standing in for someone who is away."""
    TIMEOUT = "timeout"
    """A CPU player, for someone who is there but ran out of time."""


class Phrase(StrEnum):
    """All that people can say. The page has the words."""

    WELL_PLAYED = "well_played"
    THANKS = "thanks"
    SORRY = "sorry"
    BAD_LUCK = "bad_luck"
    ONE_MOMENT = "one_moment"
    LAST_GAME = "last_game"
    APPLAUSE = "applause"
    LAUGHTER = "laughter"


@dataclass(frozen=True, slots=True)
class Arranged:
    """The first event of every log, and any later change of the options."""

    setup: Setup


@dataclass(frozen=True, slots=True)
class Seated:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Moved:
    """Whoever is in these two seats changes places."""

    seat: Seat
    to: Seat


@dataclass(frozen=True, slots=True)
class Vacated:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Dealt:
    """A new hand, which starts a new game unless one is under way. A practice hand may be part played."""

    hand: Hand


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card
    by: By


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Ready:
    """A person wants the next hand, or the next game."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Undone:
    """The hand goes back to its last decision."""


@dataclass(frozen=True, slots=True)
class Hinted:
    """The first hint of a game."""


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Visited:
    """A watcher has come or gone, or asked for a seat."""


Event = (
    Arranged | Seated | Moved | Vacated | Dealt | Played | Claimed | Ready | Undone | Hinted | Said | Visited
)
