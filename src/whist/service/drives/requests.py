"""What can be asked of a drive."""

from dataclasses import dataclass, field

from whist import Suit, Trumps
from whist.club.drives.drive import MOST_COMPETITORS, MOST_HANDS, MOST_HANDS_A_ROUND, MOST_PLAYERS
from whist.club.drives.movements import Movement
from whist.players import Level
from whist.service.hands import RequestBody


class _Unstated(int):
    """The type of `UNSTATED`, which tells a figure that was left out from one that was sent as null."""


UNSTATED = _Unstated()


@dataclass
class NewDrive(RequestBody):
    """`level` is the CPU players'. `winners_move` is for a progressive drive, where by default losers do.

    Where trumps go in turn, `trump_order` can give the order. It has null for no-trumps.
    """

    movement: Movement = Movement.PROGRESSIVE
    hands: int = field(default=24, metadata={"ge": 1, "le": MOST_HANDS})
    hands_a_round: int = field(default=1, metadata={"ge": 1, "le": MOST_HANDS_A_ROUND})
    name: str = "Whist drive"
    trumps: Trumps = Trumps.ALTERNATE
    trump_order: list[Suit | None] = field(default_factory=list)
    level: Level = Level.MEDIUM
    duplicate: bool = False
    winners_move: bool = False
    real_cards: bool = False


@dataclass
class PastedNames(RequestBody):
    text: str


@dataclass
class Names(RequestBody):
    names: list[str] = field(metadata={"max_length": MOST_COMPETITORS})


@dataclass
class CompetitorName(RequestBody):
    name: str


@dataclass
class FromRound(RequestBody):
    """A change applies from the next round. With `this_round` it applies at once, and the seats change."""

    this_round: bool = False


@dataclass
class Latecomers(FromRound):
    names: list[str] = field(default_factory=list, metadata={"max_length": MOST_PLAYERS})


@dataclass
class Pause(RequestBody):
    paused: bool


@dataclass
class GoBack(RequestBody):
    """`round` is the one being played, so that a request which is sent twice goes back once."""

    round: int


@dataclass
class TieWinners(RequestBody):
    """`winners` are `competitor` numbers from the standings."""

    winners: list[int]


@dataclass
class Person(RequestBody):
    """`person` is a `number` from the drive's `people`."""

    person: int


@dataclass
class GivePlace(RequestBody):
    """Who is to have a movement card: one of the drive's `people`, or with null a CPU player."""

    card: int = field(metadata={"ge": 0, "lt": MOST_COMPETITORS})
    person: int | None = None


@dataclass
class OneScore(RequestBody):
    """`was` is the `NS` figure that the sender saw, or null for none. If another is stored, it is refused."""

    hand: int = field(metadata={"ge": 1, "le": MOST_HANDS})
    table: int = field(metadata={"ge": 1, "le": MOST_PLAYERS // 4})
    was: int | None = field(default_factory=lambda: UNSTATED, kw_only=True, metadata={"ge": 0, "le": 13})


@dataclass
class Tricks(OneScore):
    """`cards` are the four whom the sender saw at the table. If others sit there, the entry is refused.

    Without `reseat`, correcting the last round leaves everyone where they sit, even if the wrong pair moved.
    """

    NS: int = field(metadata={"ge": 0, "le": 13})
    EW: int = field(metadata={"ge": 0, "le": 13})
    cards: list[int] | None = None
    reseat: bool = True
