"""Where a player has got to, and what is next."""

from collections import Counter
from dataclasses import dataclass

from whist.analysis.puzzles.puzzle import TITLES, shipped
from whist.club.members.member import Member, id_of
from whist.players import Level
from whist.service.daily.attempts import Dailies
from whist.service.hands import RequestBody
from whist.service.learning.lessons import LessonView, lesson_views
from whist.service.learning.marks import Marks
from whist.service.learning.puzzles import puzzle_of
from whist.service.ports import Clock
from whist.service.storage import StatisticsStore


@dataclass
class ThemeView:
    id: str
    title: str
    left: int


@dataclass
class PuzzleRecord:
    """`todays_right` is null until today's puzzle has been tried."""

    rating: int
    tried: int
    solved: int
    todays: str
    todays_right: bool | None
    themes: list[ThemeView]
    mistakes_due: int
    mistakes_later: int


@dataclass
class Suggestion:
    """Another `level`, after a run of games at the one `played`."""

    level: Level
    played: Level
    harder: bool


@dataclass
class Suggested(RequestBody):
    level: Level


@dataclass
class Learning:
    lessons: list[LessonView]
    puzzles: PuzzleRecord
    daily_done: bool
    streak: int
    suggestion: Suggestion | None


@dataclass(frozen=True)
class LearningOverview:
    marks: Marks
    dailies: Dailies
    statistics: StatisticsStore
    clock: Clock

    def of(self, member: Member | None) -> Learning:
        progress, today = self.marks.of(member), self.dailies.today(member)
        tries, todays = progress.under("puzzle/"), puzzle_of(today.day).id
        left = Counter(
            each.theme for each in shipped().values() if each.id not in tries and each.id != todays
        )
        offered = {puzzle.theme for puzzle in shipped().values()}
        due = sum(at <= self.clock() for at in progress.mistakes.values())
        puzzles = PuzzleRecord(
            rating=progress.rating,
            tried=len(tries),
            solved=sum(mark.facts["right"] for mark in tries.values()),
            todays=todays,
            todays_right=tries[todays].facts["right"] if todays in tries else None,
            themes=[ThemeView(name, title, left[name]) for name, title in TITLES.items() if name in offered],
            mistakes_due=due,
            mistakes_later=len(progress.mistakes) - due,
        )
        suggestion = None
        if levels := progress.level_to_suggest(self.statistics.record(id_of(member)).all_time):
            played, level = levels
            suggestion = Suggestion(level, played, list(Level).index(level) > list(Level).index(played))
        is_done = today.calendar.get(str(today.day), "begun") != "begun"
        return Learning(lesson_views(progress), puzzles, is_done, today.streak, suggestion)

    def mark_suggested(self, member: Member, request: Suggested) -> None:
        self.marks.make(member, f"suggested/{request.level}")
