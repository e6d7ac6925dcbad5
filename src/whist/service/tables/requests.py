"""The bodies of requests about a table."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from whist import Honours, Rules, Seat, Trumps
from whist.club.tables.events import Phrase
from whist.club.tables.setup import Clocks
from whist.players import Level
from whist.service.hands import HandRecord, RequestBody


@dataclass(frozen=True)
class RulesChoice(RequestBody):
    """Changes to the rules. At a new table the defaults are a game to 5, the last card turned, no honours."""

    target: Literal[5, 7, 9] | None = None
    honours: Honours | None = None
    trumps: Trumps | None = None

    def over(self, rules: Rules) -> Rules:
        return replace(rules, **{name: chosen for name, chosen in vars(self).items() if chosen})


@dataclass
class NewGame(RequestBody):
    """A new game. `partner_level` is for a solo game, and defaults to `level`.

    `day` chooses an earlier Daily, which is not ranked.
    """

    mode: Literal["solo", "daily", "friends"]
    level: Level = Level.MEDIUM
    partner_level: Level | None = None
    rules: RulesChoice = field(default_factory=RulesChoice)
    rubber: bool = False
    day: date | None = None


@dataclass
class NewPractice(RequestBody):
    """A practice hand: either a `hand` to continue from its last card, or a `deal` to play from the start.

    A `deal` gets its trumps by the rule `trumps`, and a random dealer unless `dealer` is given.
    """

    hand: HandRecord | None = None
    deal: str | None = None
    dealer: Seat | None = None
    trumps: Trumps = Trumps.LAST_CARD
    seat: Seat = Seat.SOUTH
    level: Level = Level.MEDIUM
    partner_level: Level | None = None
    origin: Literal["retry", "replay", "import", "board"] | None = None


@dataclass
class NewSetup(RequestBody):
    level: Level | None = None
    rules: RulesChoice = field(default_factory=RulesChoice)
    rubber: bool | None = None
    hints: bool | None = None
    clocks: Clocks | None = None


@dataclass
class AtVersion(RequestBody):
    """`version` is the version of the view that the caller is looking at."""

    version: int = field(metadata={"ge": 0})


@dataclass
class PlayCard(AtVersion):
    card: str = field(metadata={"max_length": 8, "examples": ["SA"]})


@dataclass
class SeatChoice(RequestBody):
    """The seat to take. Without one, any free seat is taken."""

    seat: Seat | None = None


@dataclass
class Watching(RequestBody):
    wants_seat: bool = False


@dataclass
class SeatGiven(RequestBody):
    """`watcher` is a `number` from the view's `watchers`. Without one, the seat is freed."""

    seat: Seat
    watcher: int | None = None


@dataclass
class Swap(RequestBody):
    seat: Seat
    to: Seat


@dataclass
class Removal(RequestBody):
    """Whom to remove: the person in `seat`, or the watcher whose number is `watcher`."""

    seat: Seat | None = None
    watcher: int | None = None


@dataclass
class Saying(RequestBody):
    phrase: Phrase
