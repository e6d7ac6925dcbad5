"""The leaderboards. They are only ever read: every result is worked out from the recorded play."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from typing import Protocol

from whist.club.daily import calendar
from whist.club.daily.ranking import DailyResult
from whist.club.members.member import Member, id_of
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.storage import DailyStore


@dataclass(frozen=True, slots=True)
class Total:
    """Placing points, and the number of Dailies that earned them."""

    points: int
    days: int


@dataclass(frozen=True, slots=True)
class LeaderboardEntry:
    rank: int
    name: str
    you: bool
    score: DailyResult | Total | None


@dataclass(frozen=True, slots=True)
class Yardstick:
    """A CPU player's score from the player's seat. It is shown among the entries, but has no rank."""

    level: Level
    after: int
    """How many people did at least as well."""
    score: DailyResult | Total | None


@dataclass(frozen=True, slots=True)
class Leaderboard:
    players: int
    entries: list[LeaderboardEntry]
    """The top of the board."""
    you: LeaderboardEntry | None
    yardsticks: list[Yardstick]
    """The CPU players that have finished, best first."""

    def without_scores(self) -> Leaderboard:
        """The same board with every score removed."""
        entries = [replace(entry, score=None) for entry in self.entries]
        return replace(self, entries=entries, yardsticks=[replace(y, score=None) for y in self.yardsticks])


class BoardStore(Protocol):
    def of_day(self, day: date, player_id: int | None) -> Leaderboard: ...

    def of_week(self, day: date, player_id: int | None) -> Leaderboard: ...

    def of_all_time(self, player_id: int | None) -> Leaderboard: ...


@dataclass(frozen=True)
class Leaderboards:
    store: BoardStore
    days: Days
    dailies: DailyStore

    def daily(self, member: Member | None, day: date | None, spoil: bool) -> Leaderboard:
        day = self.days.reached(day)
        attempts, board = self.dailies.attempts(id_of(member), day), self.store.of_day(day, id_of(member))
        return (
            board
            if calendar.may_see_scores(attempts, day, self.days.today(), spoil)
            else board.without_scores()
        )

    def weekly(self, member: Member | None, day: date | None) -> Leaderboard:
        return self.store.of_week(self.days.reached(day), id_of(member))

    def all_time(self, member: Member | None) -> Leaderboard:
        return self.store.of_all_time(id_of(member))
