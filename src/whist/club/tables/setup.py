"""What is played at a table."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from whist.players import Level
from whist.rules.cards import Card
from whist.rules.scoring import Rules


class Mode(StrEnum):
    """The stored name of a format."""

    SOLO = "solo"
    DAILY = "daily"
    FRIENDS = "friends"
    PRACTICE = "practice"
    DRIVE = "drive"


class Origin(StrEnum):
    """Where a table's cards were met before."""

    LINK = "link"
    RETRY = "retry"
    REPLAY = "replay"
    IMPORT = "import"
    LESSON = "lesson"


class Clocks(StrEnum):
    NORMAL = "normal"
    SLOW = "slow"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class DriveHand:
    """The drive that a table belongs to, and which hand of how many it plays at which table number."""

    id: str
    hand: int
    hands: int
    table: int


@dataclass(frozen=True, slots=True)
class Setup:
    mode: Mode
    rules: Rules = field(default_factory=Rules)
    level: Level = Level.MEDIUM
    partner_level: Level = Level.MEDIUM
    """The level of a lone player's partner. Where people gather, every CPU player is of `level`."""
    rubber: bool = False
    day: date | None = None
    """The day whose Daily this is."""
    ranked: bool = False
    origin: Origin | None = None
    seed: int | None = None
    """What the CPU players' chances follow from. The tables of release 1.0 have none."""
    script: tuple[Card, ...] = ()
    """An earlier play of the hand, which CPU players keep to for as long as the person does. It is secret."""
    synced: bool = False
    """This is a club's copy of a game that is played on a device. Nobody can play on at it."""
    drive: DriveHand | None = None
    hints: bool = False
    """The host of a friends' table allows them."""
    clocks: Clocks = Clocks.NORMAL

    @property
    def cards_were_seen(self) -> bool:
        """Whether the player could know the hidden hands before playing. A link shows none."""
        return self.origin not in (None, Origin.LINK)
