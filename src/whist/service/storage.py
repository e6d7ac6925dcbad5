"""The storage ports. Each call is one transaction, or sees one moment."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple, Protocol, TextIO

from whist.club.changes import Change
from whist.club.daily.calendar import Attempt
from whist.club.daily.ranking import Result
from whist.club.members.member import Member
from whist.club.members.progress import Mark
from whist.club.members.statistics import CountedHand
from whist.club.table.setup import Mode
from whist.club.table.sitting import Sitter, Sitting
from whist.players import Level
from whist.rules.cards import Card


class Overtaken(Exception):
    """Somebody else got in first, and nothing was stored. Look and decide again."""


class TableStore(Protocol):
    def load(self, table_id: str) -> Sitting | None: ...

    def create(self, sitting: Sitting) -> None:
        """Raises Overtaken if its id is taken."""

    def save(self, change: Change) -> None:
        """Raises Overtaken unless `change.before` is still the latest version."""

    def note_presence(self, table_id: str, sitter: Sitter, *, is_news: bool) -> None: ...

    def with_code(self, code: str) -> str | None: ...

    def latest(self, player_id: int, mode: Mode, most: int, *, unfinished: bool) -> Sequence[str]:
        """Tables that the player has not left, the one where a person last acted first."""

    def played(self, player_id: int, before: str | None, most: int) -> Sequence[str]:
        """The player's tables that have a finished hand, the latest first, from after the table `before`."""


class Field(NamedTuple):
    """What a day's results are set beside."""

    pars: Mapping[int, int]
    spreads: Mapping[int, list[int]]
    """By the number of a hand, how many ranked players took 0, 1, … 13 tricks in it."""
    merits: Mapping[int, int]
    yardsticks: Mapping[Level, Result]
    lists_player: bool


class DailyStore(Protocol):
    def seed_of(self, day: date) -> str | None: ...

    def open_day(self, day: date, seed: str) -> str:
        """The day's seed, which is `seed` unless the day was opened before."""

    def reply(self, day: date, position: str) -> Card | None: ...

    def keep_reply(self, day: date, position: str, card: Card) -> Card:
        """The reply that stands for good: `card`, unless another was stored first."""

    def attempts(self, player_id: int | None, day: date | None = None) -> list[Attempt]:
        """A player's attempts at one day, or at all of them, oldest first."""

    def enter(self, player_id: int, number: int, sitting: Sitting) -> None:
        """Create the table of the player's attempt `number`. Raises Overtaken if they have had it."""

    def results(self, player_id: int | None) -> dict[date, Result]:
        """Of the player's ranked games."""

    def field(self, day: date, player_id: int | None) -> Field: ...

    def keep_par(self, day: date, hand_number: int, tricks: int) -> None: ...

    def keep_yardstick(self, day: date, level: Level, result: Result) -> None: ...

    def note_measured(self, day: date) -> None: ...


class Record(NamedTuple):
    """A player's counted hands, oldest first."""

    all_time: list[CountedHand]
    session: list[CountedHand]
    session_started: float | None


class Performance(NamedTuple):
    """Where to find one player's play of a deal."""

    player_id: int
    table_id: str
    deal_number: int = 1


class StatisticsStore(Protocol):
    def record(self, player_id: int | None) -> Record: ...

    def reset_session(self, player_id: int, now: float) -> None: ...

    def note_review(self, played: Performance, tricks_lost: float, mistakes: str) -> None:
        """Fill in those two fields of a counted hand. Nothing happens for a hand that was not counted."""


class ReviewStore(Protocol):
    def findings(self, subject: str) -> str | None: ...

    def keep(self, subject: str, done: int, findings: str, now: float) -> None:
        """Store them, unless another request has already got further."""


class LinkStore(Protocol):
    def token_for(self, shared: Performance, new_token: str) -> str:
        """The token of the link to a hand, which is `new_token` unless it has one."""

    def original(self, token: str) -> Performance | None: ...

    def attempt(self, token: str, player_id: int | None) -> Performance | None: ...

    def latest_attempts(self, token: str) -> list[Performance]:
        """Those of players whom the host has hidden are left out."""

    def enter(self, token: str, player_id: int, sitting: Sitting) -> None:
        """Create the table of the player's attempt. Raises Overtaken if they have one."""

    def played_from(self, table_id: str) -> str | None:
        """The token of the link that a table is an attempt at."""


class ProgressStore(Protocol):
    def marks(self, player_id: int) -> list[Mark]: ...

    def add(self, player_id: int, mark: Mark) -> bool:
        """Keep a mark unless the player has one with its key, and say whether it was new."""


class Access(NamedTuple):
    hidden: bool
    devices: int
    code_made_at: float | None


class MemberStore(Protocol):
    """It keeps only digests of the secrets and codes that it is given."""

    def enrol(self, name: str, secret: str, now: float) -> Member: ...

    def recognise(self, secret: str) -> Member | None: ...

    def update(self, player_id: int, **fields: str | None) -> None:
        """Change the `name`, the `portrait` or the `settings`."""

    def settings(self, player_id: int) -> str | None: ...

    def access(self, player_id: int) -> Access: ...

    def set_code(self, player_id: int, code: str | None, now: float) -> None: ...

    def owner(self, code: str) -> Member | None: ...

    def sign_in(self, player_id: int, secret: str, replacing: str | None, now: float) -> None: ...

    def sign_out_others(self, player_id: int, own_secret: str) -> None:
        """Leave one device as the only way in. The code goes too, or it would let the others back."""


class PersonalData(Protocol):
    def tables_of(self, player_id: int, *, shared: bool = False) -> Sequence[str]:
        """All the player's tables, or those where someone else has a seat too, or had one."""

    def export(self, player_id: int, file: TextIO) -> None: ...

    def forget(self, player_id: int) -> None:
        """Delete a player and their tables. Raises Overtaken while they share one."""


class Storage(NamedTuple):
    """What a server and a device both keep. Links need a server."""

    tables: TableStore
    dailies: DailyStore
    statistics: StatisticsStore
    reviews: ReviewStore
    progress: ProgressStore
    links: LinkStore | None = None
