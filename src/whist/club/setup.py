"""What kind of table it is, and what is played there."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from whist.players import Level
from whist.rules.scoring import Rules


class Mode(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    FRIENDS = "friends"
    PRACTICE = "practice"
    """One unranked hand that was dealt elsewhere."""


@dataclass(frozen=True, slots=True)
class Setup:
    mode: Mode
    rules: Rules = field(default_factory=Rules)
    level: Level = Level.MEDIUM
    partner_level: Level = Level.MEDIUM
    """The level of a lone player's partner. At a friends' table every CPU player is of `level`."""
    rubber: bool = False
    day: date | None = None
    """The day whose Daily this is."""
    ranked: bool = False
