"""A player's record in lessons and puzzles."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from whist.analysis.puzzles.puzzle import shipped
from whist.analysis.puzzles.themes import TITLES
from whist.club.learning import Progress
from whist.club.members.member import Member
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.hands import RequestBody
from whist.service.learning.lessons import LessonView, lesson_views
from whist.service.learning.marks import Marks
from whist.service.learning.puzzles import on_offer, puzzle_of
from whist.service.ports import Clock

GRAPH_POINTS = 100


@dataclass
class ThemeView:
    """`tried` and `solved` count first tries. `left` is how many more the player can be offered."""

    id: str
    title: str
    tried: int
    solved: int
    left: int


@dataclass
class PuzzleRatingPoint:
    at: datetime
    rating: int


@dataclass
class PuzzleRecord:
    """`todays_right` is null until today's puzzle has been tried. `history` has the oldest first."""

    rating: int
    history: list[PuzzleRatingPoint]
    tried: int
    solved: int
    todays: str
    todays_right: bool | None
    themes: list[ThemeView]
    mistakes_due: int
    mistakes_later: int


@dataclass
class Suggested(RequestBody):
    level: Level


@dataclass
class Learning:
    """`suggested` has the levels that Home has already suggested to the player."""

    lessons: list[LessonView]
    puzzles: PuzzleRecord
    suggested: list[Level]


@dataclass(frozen=True)
class LearningOverview:
    marks: Marks
    days: Days
    clock: Clock

    def of(self, member: Member | None) -> Learning:
        progress = self.marks.of(member)
        suggested = [level for level in Level if f"suggested/{level}" in progress.marks]
        return Learning(lesson_views(progress), self._puzzle_record(progress), suggested)

    def mark_suggested(self, member: Member, request: Suggested) -> None:
        self.marks.make(member, f"suggested/{request.level}")

    def _puzzle_record(self, progress: Progress) -> PuzzleRecord:
        today = self.days.today()
        tries = {name: bool(mark.facts["right"]) for name, mark in progress.under("puzzle/").items()}
        by_theme = Counter((shipped()[name].theme, tries[name]) for name in tries.keys() & shipped().keys())
        left = Counter(puzzle.theme for puzzle in on_offer(progress, today))
        themes = [
            ThemeView(
                name, title, by_theme[name, True] + by_theme[name, False], by_theme[name, True], left[name]
            )
            for name, title in TITLES.items()
        ]
        # Counted back from the latest, so that the graph always ends at the present rating.
        graphed = progress.ratings[:: -(len(progress.ratings) // GRAPH_POINTS + 1)][::-1]
        due = sum(at <= self.clock() for at in progress.mistakes.values())
        return PuzzleRecord(
            rating=progress.rating,
            history=[PuzzleRatingPoint(datetime.fromtimestamp(at, UTC), rating) for at, rating in graphed],
            tried=len(tries),
            solved=sum(tries.values()),
            todays=puzzle_of(today).id,
            todays_right=tries.get(puzzle_of(today).id),
            themes=themes,
            mistakes_due=due,
            mistakes_later=len(progress.mistakes) - due,
        )
