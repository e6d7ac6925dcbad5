"""What can be asked of a drive."""

from dataclasses import dataclass, field

from whist import Trumps
from whist.club.drives.drive import MOST_HANDS, MOST_HANDS_A_ROUND, MOST_PLAYERS
from whist.club.drives.movements import Movement
from whist.players import Level
from whist.service.hands import RequestBody


@dataclass
class NewDrive(RequestBody):
    """`level` is the CPU players'. `winners_move` is for a progressive drive, where by default losers do."""

    movement: Movement = Movement.PROGRESSIVE
    hands: int = field(default=24, metadata={"ge": 1, "le": MOST_HANDS})
    hands_a_round: int = field(default=1, metadata={"ge": 1, "le": MOST_HANDS_A_ROUND})
    name: str = "Whist drive"
    trumps: Trumps = Trumps.ALTERNATE
    level: Level = Level.MEDIUM
    duplicate: bool = False
    winners_move: bool = False
    real_cards: bool = False


@dataclass
class Names(RequestBody):
    names: list[str]


@dataclass
class Pause(RequestBody):
    paused: bool


@dataclass
class Person(RequestBody):
    """`person` is a `number` from the drive's `people`."""

    person: int


@dataclass
class GivePlace(RequestBody):
    """Who is to have a scorecard: one of the drive's `people`, or with null a CPU player."""

    card: int = field(metadata={"ge": 0, "lt": MOST_PLAYERS})
    person: int | None = None


@dataclass
class Tricks(RequestBody):
    """Without `reseat`, correcting the last round of a progressive drive leaves everyone where they sit."""

    hand: int = field(metadata={"ge": 1, "le": MOST_HANDS})
    table: int = field(metadata={"ge": 1, "le": MOST_PLAYERS // 4})
    NS: int = field(metadata={"ge": 0, "le": 13})
    EW: int = field(metadata={"ge": 0, "le": 13})
    reseat: bool = True
