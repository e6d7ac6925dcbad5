"""A circle's boards. It is small, so they are worked out from its members' results as they are read."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Row, select

from whist.club.daily.ranking import DailyResult, placing_points, ranks, week_start
from whist.service.daily.boards import Leaderboard, LeaderboardEntry, Total
from whist.store.circles.schema import circle_members
from whist.store.daily.schema import RESULT, daily_results
from whist.store.database import Database
from whist.store.members.schema import players

_result = daily_results.c


@dataclass(frozen=True)
class CircleBoards:
    database: Database
    circle_id: str

    def of_day(self, day: date, player_id: int | None) -> Leaderboard:
        scores = {(row.id, row.name): (row.merit, DailyResult(*row[4:])) for row in self._results(day, day)}
        return _board(scores, player_id)

    def of_week(self, day: date, player_id: int | None) -> Leaderboard:
        return self._of_days(week_start(day), week_start(day) + timedelta(days=6), player_id)

    def of_all_time(self, player_id: int | None) -> Leaderboard:
        return self._of_days(date.min, date.max, player_id)

    def _of_days(self, first: date, last: date, player_id: int | None) -> Leaderboard:
        rows, fields = self._results(first, last), defaultdict[date, Counter[int]](Counter)
        for row in rows:
            fields[row.day][row.merit] += 1
        worth, earned = {day: placing_points(field) for day, field in fields.items()}, defaultdict(list)
        for row in rows:
            earned[row.id, row.name].append(worth[row.day][row.merit])
        return _board(
            {who: (sum(each), Total(sum(each), len(each))) for who, each in earned.items()}, player_id
        )

    def _results(self, first: date, last: date) -> list[Row[*tuple[Any, ...]]]:
        query = (
            select(players.c.id, players.c.name, _result.day, _result.merit, *_result[RESULT])
            .select_from(circle_members.join(players).join(daily_results))
            .where(
                circle_members.c.circle_id == self.circle_id, _result.day.between(first, last), _result.listed
            )
        )
        with self.database.read() as connection:
            return list(connection.execute(query))


def _board(
    scores: Mapping[tuple[int, str], tuple[int, DailyResult | Total]], player_id: int | None
) -> Leaderboard:
    """`scores` has, by a player's id and name, the number that ranks them and what is shown."""
    rank_of = ranks(Counter(mark for mark, _ in scores.values()))
    entries = [
        LeaderboardEntry(rank_of[mark], name, who == player_id, shown)
        for (who, name), (mark, shown) in scores.items()
    ]
    entries.sort(key=lambda entry: (entry.rank, entry.name))
    return Leaderboard(len(entries), entries, next((entry for entry in entries if entry.you), None), [])
