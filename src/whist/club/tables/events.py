"""The events that can happen at a table. A table is stored as its log of these.

Events name seats and never players, so deleting a player leaves the log intact.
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
    """The set phrases that people can send. The page has their wording."""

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
    """The table's setup. It is the first event of every log, and recurs whenever the options change."""

    setup: Setup


@dataclass(frozen=True, slots=True)
class Seated:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Moved:
    """The occupants of these two seats change places."""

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
class Unready:
    """A person who was ready is waited for again."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Undone:
    """The person's last decision is taken back, with the cards played since."""


@dataclass(frozen=True, slots=True)
class Hinted:
    """A hint was given. Only the first in a game is recorded."""


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Visited:
    """A watcher has come or gone, or asked for a seat."""


Event = (
    Arranged
    | Seated
    | Moved
    | Vacated
    | Dealt
    | Played
    | Claimed
    | Ready
    | Unready
    | Undone
    | Hinted
    | Said
    | Visited
)
