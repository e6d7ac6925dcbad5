"""The storage ports. Each call is one transaction, or reads one consistent state."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from whist.club.changes import Change
from whist.club.daily.calendar import Attempt
from whist.club.daily.ranking import DailyResult
from whist.club.learning import Mark
from whist.club.statistics.totals import CountedHand
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable
from whist.club.tables.setup import Mode
from whist.players import Level
from whist.rules.cards import Card


class VersionConflict(Exception):
    """Another writer committed first, so nothing was stored. Load again and retry."""


class TableStore(Protocol):
    def load(self, table_id: str) -> SeatedTable | None: ...

    def create(self, seated: SeatedTable) -> None:
        """Raises VersionConflict if its id is taken."""

    def save(self, change: Change) -> None:
        """Raises VersionConflict unless `change.before` is still the latest version."""

    def save_heartbeat(self, table_id: str, occupant: SeatedPlayer, *, notify: bool) -> None: ...

    def with_code(self, code: str) -> str | None: ...

    def latest(self, player_id: int, mode: Mode, most: int, *, unfinished: bool) -> Sequence[str]:
        """The ids of the tables that the player has not left, the most recently played first."""

    def played(self, player_id: int, before: str | None, most: int) -> Sequence[str]:
        """The ids of the player's tables that have a finished hand, newest first, starting after `before`."""


class Field(NamedTuple):
    """Everyone's results on one day, with par and the yardsticks, to compare a player's with."""

    pars: Mapping[int, int]
    spreads: Mapping[int, list[int]]
    """By hand number: how many ranked players took 0, 1, … 13 tricks."""
    merits: Mapping[int, int]
    yardsticks: Mapping[Level, DailyResult]
    lists_player: bool


class DailyStore(Protocol):
    def seed_of(self, day: date) -> str | None: ...

    def open_day(self, day: date, seed: str) -> str:
        """Store `seed` unless the day already has one, and return the day's seed."""

    def reply(self, day: date, position: str) -> Card | None: ...

    def keep_reply(self, day: date, position: str, card: Card) -> Card:
        """Store `card` unless the position already has a reply, and return the stored reply."""

    def attempts(self, player_id: int | None, day: date | None = None) -> list[Attempt]:
        """A player's attempts at one day, or at all of them, oldest first."""

    def enter(self, player_id: int, number: int, seated: SeatedTable) -> None:
        """Create the table for the player's attempt `number`. Raises VersionConflict if it exists."""

    def results(self, player_id: int | None) -> dict[date, DailyResult]:
        """The results of the player's ranked games, by day."""

    def field(self, day: date, player_id: int | None) -> Field: ...

    def keep_par(self, day: date, hand_number: int, tricks: int) -> None: ...

    def keep_yardstick(self, day: date, level: Level, result: DailyResult) -> None: ...

    def mark_measured(self, day: date) -> None: ...


class CountedHands(NamedTuple):
    """A player's counted hands, oldest first."""

    all_time: list[CountedHand]
    session: list[CountedHand]
    session_started: float | None


class PlayedHand(NamedTuple):
    """Where to find one player's play of a deal."""

    player_id: int
    table_id: str
    deal_number: int = 1


class HandForRating(NamedTuple):
    """A counted hand. `judge_version` and `costs` are None until it has been judged."""

    played: PlayedHand
    ended_at: float
    judge_version: int | None
    costs: str | None


class StatisticsStore(Protocol):
    def record(self, player_id: int | None) -> CountedHands: ...

    def reset_session(self, player_id: int, now: float) -> None: ...

    def hands_for_rating(self, player_id: int) -> list[HandForRating]:
        """The player's counted hands that were not assisted, in the order that they ended."""

    def save_costs(self, played: PlayedHand, judge_version: int, costs: str) -> None:
        """Add the rating judge's findings to a counted hand, in place of any earlier ones."""


class ReviewStore(Protocol):
    def findings(self, subject: str) -> str | None: ...

    def keep(self, subject: str, done: int, findings: str, now: float) -> None:
        """Store a review's findings, unless another request has already stored more."""


class LinkStore(Protocol):
    def token_for(self, shared: PlayedHand, new_token: str) -> str:
        """The token of a hand's link. If the hand has no link yet, one is made with `new_token`."""

    def original(self, token: str) -> PlayedHand | None: ...

    def attempt(self, token: str, player_id: int | None) -> PlayedHand | None: ...

    def latest_attempts(self, token: str) -> list[PlayedHand]:
        """The latest attempts at a link's deal, leaving out players whom the host has hidden."""

    def enter(self, token: str, player_id: int, seated: SeatedTable) -> None:
        """Create the table of the player's attempt. Raises VersionConflict if they have one."""

    def played_from(self, table_id: str) -> str | None:
        """The token of the link whose deal this table is playing, if there is one."""


class ProgressStore(Protocol):
    def marks(self, player_id: int) -> list[Mark]: ...

    def add(self, player_id: int, mark: Mark) -> bool:
        """Store a mark unless the player has one with its key, and return whether it was new."""


class PortraitStore(Protocol):
    def update(self, player_id: int, *, portrait: str | None) -> None: ...


class Storage(NamedTuple):
    """The ports that a server and a device both supply. Only a server has `links`."""

    tables: TableStore
    dailies: DailyStore
    statistics: StatisticsStore
    reviews: ReviewStore
    progress: ProgressStore
    portraits: PortraitStore
    links: LinkStore | None = None
