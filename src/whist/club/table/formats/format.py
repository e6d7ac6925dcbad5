"""All that one kind of table has of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from whist.club.table.setup import Setup
from whist.rules.hand import Hand

DaySeeds = Callable[[date], str]


class Category(StrEnum):
    """Whom a game was against, in a player's statistics."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"
    FRIENDS = "friends"


@dataclass(frozen=True, kw_only=True)
class Format:
    preset_deal: Callable[[Setup, int, DaySeeds], Hand] | None = None
    """The table's hand of that number, where the cards are not shuffled for it."""
    counts_as: Callable[[Setup], Category | None] = lambda _: None
    """What a finished hand counts towards, if anything."""
    gathers: bool = False
    """People come and go, so the table has presence and clocks."""
    hosted: bool = False
    """One of its people is the host, and others can watch and cut in."""
    one_hand: bool = False
    """Play ends after one hand, which is played for tricks alone."""
    helps: bool = False
    """Hints, undo and the memory aid are allowed."""
    rematch: bool = False
    travels: bool = False
    """A club takes in games of this kind that were played on a device."""
    listed: int = 3
    """How many of a player's latest tables of this kind can be waiting for them."""
