"""How the kinds of table differ: solo, Daily, friends, practice and drive."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from whist.club.daily import deals
from whist.club.tables.setup import Mode, Origin, Setup
from whist.players import Level
from whist.rules.hand import Hand

DaySeeds = Callable[[date], str]


class Category(StrEnum):
    """The heading under which a game appears in a player's statistics."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"
    FRIENDS = "friends"
    DRIVE = "drive"
    """A drive keeps its own score, so its hands count towards the playing rating alone."""


@dataclass(frozen=True, kw_only=True)
class Format:
    preset_deal: Callable[[Setup, int, DaySeeds], Hand] | None = None
    """Gives the table's hand of a given number, if its hands are not shuffled."""
    counts_as: Callable[[Setup], Category | None] = lambda _: None
    """Gives the statistics category of the table's hands, or None if they are not counted."""
    multiplayer: bool = False
    """Several people can sit here, so the table tracks who is present and has time-outs."""
    hosted: bool = False
    """One person is the host, and others can watch and ask for a seat."""
    one_hand: bool = False
    """Play ends after one hand, which is played for tricks alone."""
    allows_help: bool = False
    """Hints, undo and the memory aid are allowed."""
    rematch: bool = False
    can_sync: bool = False
    """Games of this kind that were played on a device can be sent to its club."""
    most_waiting: int = 3
    """How many of a player's latest tables of this kind Home can offer to continue."""


def daily_setup(day: date, today: date, *, is_replay: bool) -> Setup:
    origin = Origin.REPLAY if is_replay else None
    return Setup(Mode.DAILY, deals.RULES, Level.HARD, Level.HARD, day=day, ranked=day == today, origin=origin)


def _daily_deal(setup: Setup, number: int, seeds: DaySeeds) -> Hand:
    assert setup.day is not None
    return deals.dealt_hand(seeds(setup.day), number)


FORMATS = {
    # One person against CPU players. Only the game played last can be continued.
    Mode.SOLO: Format(
        counts_as=lambda setup: Category(setup.level),
        allows_help=True,
        rematch=True,
        can_sync=True,
        most_waiting=1,
    ),
    # A day's deals, against Hard. Only a player's first game with them is counted.
    Mode.DAILY: Format(
        preset_deal=_daily_deal, counts_as=lambda setup: None if setup.origin else Category.DAILY
    ),
    # Up to four people, with CPU players in the empty seats.
    Mode.FRIENDS: Format(counts_as=lambda _: Category.FRIENDS, multiplayer=True, hosted=True, rematch=True),
    # One uncounted hand that was dealt elsewhere: a link's, an imported one, or one tried again.
    Mode.PRACTICE: Format(one_hand=True, allows_help=True, can_sync=True),
    # One hand of a drive. The drive deals it, seats its people and keeps its score.
    Mode.DRIVE: Format(counts_as=lambda _: Category.DRIVE, multiplayer=True, one_hand=True, most_waiting=1),
}
