"""A table's mode and options."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from whist.players import Level
from whist.rules.cards import Card
from whist.rules.scoring import Rules


class Mode(StrEnum):
    """The kind of table. `formats.py` says how each kind behaves."""

    SOLO = "solo"
    DAILY = "daily"
    FRIENDS = "friends"
    PRACTICE = "practice"
    DRIVE = "drive"


class Origin(StrEnum):
    """Where a table's deal came from, if it was not shuffled for it."""

    LINK = "link"
    RETRY = "retry"
    REPLAY = "replay"
    IMPORT = "import"
    LESSON = "lesson"
    BOARD = "board"


class Clocks(StrEnum):
    NORMAL = "normal"
    SLOW = "slow"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class DriveHand:
    """A table's place in a drive: hand number `hand` of `hands`, at table number `table`."""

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
    """The level of a solo player's partner. At a table for several people, every CPU player is of `level`."""
    rubber: bool = False
    day: date | None = None
    """The day whose Daily this is."""
    ranked: bool = False
    origin: Origin | None = None
    seed: int | None = None
    """The seed for the CPU players' choices. Tables stored by release 1.0 have none."""
    script: tuple[Card, ...] = ()
    """An earlier play of this hand. CPU players repeat it for as long as the person does. It is secret."""
    synced: bool = False
    """This is the club's copy of a game played on a device, so no move can be made at it."""
    drive: DriveHand | None = None
    cpu_names: tuple[str | None, ...] = ()
    """What a drive calls the CPU player in each seat, from North to West."""
    hints: bool = False
    """Whether the host of a friends' table allows hints."""
    clocks: Clocks = Clocks.NORMAL

    @property
    def cards_were_seen(self) -> bool:
        """Whether the player could have seen the hidden hands before playing. A deal link shows none."""
        return self.origin not in (None, Origin.LINK)
