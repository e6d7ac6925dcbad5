"""How a day's results are ranked, and the points that they earn on the weekly and all-time boards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from whist.club.daily.deals import RULES, SEAT
from whist.rules.game import Game

FULL_POINTS = 100
ALL_TIME = "all"
_PLACE = 1000


@dataclass(frozen=True, slots=True)
class DailyResult:
    """A finished Daily, from the player's side."""

    points_for: int
    points_against: int
    hands: int
    tricks: int
    won: bool = field(default=False, kw_only=True)
    """Worked out from the points. It is a field, and not a property, so that it appears in JSON."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "won", self.points_for >= RULES.target)

    @staticmethod
    def of(game: Game) -> DailyResult:
        assert game.tally is not None, "the hand is still being played"
        side, tallies = SEAT.side, (*game.earlier, game.tally)
        tricks = sum(tally.tricks[side] for tally in tallies)
        return DailyResult(game.score[side], game.score[side.other], len(tallies), tricks)

    @property
    def merit(self) -> int:
        """A stored sort key: higher for a better result, and equal for equal results.

        Results are ordered by the margin of points, capped at the target, which puts every win above every
        loss. Then a quicker win or a slower loss is better, and then more tricks.
        """
        margin = min(self.points_for, RULES.target) - min(self.points_against, RULES.target)
        pace = -self.hands if self.won else self.hands
        return (margin * _PLACE + pace) * _PLACE + self.tricks


def ranks(field: Mapping[int, int]) -> dict[int, int]:
    """The rank of each score, given how many have it. Equals share a rank: 1, 2, 2, 4."""
    found, ahead = {}, 0
    for score in sorted(field, reverse=True):
        found[score] = ahead + 1
        ahead += field[score]
    return found


def placing_points(field: Mapping[int, int]) -> dict[int, int]:
    """The points for each merit: 100, less the percentage of players ranked above it. The least is 1."""
    size = sum(field.values())
    return {merit: FULL_POINTS - FULL_POINTS * (rank - 1) // size for merit, rank in ranks(field).items()}


def rank_of(score: int, field: Mapping[int, int]) -> int:
    """The rank that a score has in a field, or would have."""
    return ranks({score: 0, **field})[score]


def week_start(day: date) -> date:
    return day - timedelta(days=day.weekday())


def day_board(day: date) -> str:
    """The stored name of a day's board."""
    return day.isoformat()


def week_board(day: date) -> str:
    """The stored name of the board for the week, Monday to Sunday, that holds `day`."""
    year, week, _ = day.isocalendar()
    return f"{year}-W{week:02}"
