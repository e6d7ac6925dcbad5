"""Playing the lessons. The page says what it has played, so nothing is stored until a position is done."""

from dataclasses import dataclass, field

from whist import Card
from whist.analysis.lessons.course import LEARNER, Lesson, course, with_cards
from whist.analysis.lessons.playing import Outcome, after
from whist.club.errors import Conflict, NotFound
from whist.club.learning import Progress
from whist.club.members.member import Member
from whist.club.tables.setup import Mode, Origin, Setup
from whist.players import Level
from whist.service.coach.views import PieceView, pieces
from whist.service.hands import BySide, RequestBody, written
from whist.service.learning.marks import Marks
from whist.service.learning.study_table import study_table
from whist.service.storage import TableStore
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view

_TABLES_SEARCHED = 20
"""A half-played lesson is looked for among this many of the player's latest practice tables."""


@dataclass
class LessonPlay(RequestBody):
    """The learner's `cards` so far in a position, which counts from 0."""

    position: int = field(metadata={"ge": 0})
    cards: list[str] = field(metadata={"max_length": 13})


@dataclass
class LessonView:
    """A lesson has a number of small `positions`, and opens at the one numbered `resume`.

    One with no positions is a whole hand, and `dealt` has the learner's cards in it.
    """

    id: str
    title: str
    summary: str
    positions: int
    hints: bool
    dealt: list[str]
    done: bool
    begun: bool
    resume: int
    next: str | None


@dataclass
class LessonStep:
    """After a wrong card, `view` is played out to its end.

    The learner must take `goal` of the position's tricks. `earlier` are tricks won before the position.
    """

    view: GameView
    outcome: Outcome
    words: list[PieceView]
    goal: int
    earlier: BySide
    names_trumps: bool
    points: BySide | None


def lesson_views(progress: Progress) -> list[LessonView]:
    lessons, views = list(course().values()), []
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        parts = max(1, len(lesson.positions))
        left = [part for part in range(parts) if f"lesson/{lesson.id}/{part}" not in progress.marks]
        dealt = written(lesson.hand.deal[LEARNER]) if lesson.hand else []
        about = lesson.id, lesson.title, lesson.summary, len(lesson.positions), lesson.hints, dealt
        views.append(
            LessonView(
                *about, not left, len(left) < parts, min(left, default=0), following.id if following else None
            )
        )
    return views


@dataclass(frozen=True)
class Lessons:
    marks: Marks
    tables: Tables
    store: TableStore

    def about(self, member: Member | None, lesson_id: str) -> LessonView:
        lesson = _lesson(lesson_id)
        return next(view for view in lesson_views(self.marks.of(member)) if view.id == lesson.id)

    def step(self, member: Member, lesson_id: str, request: LessonPlay) -> LessonStep:
        positions = _lesson(lesson_id).positions
        if request.position >= len(positions):
            raise NotFound("that lesson has no such position")
        position = positions[request.position]
        ending, outcome, words = after(position, list(map(Card.parse, request.cards)))
        if outcome == "done":
            self.marks.make(member, f"lesson/{lesson_id}/{request.position}")
        view, earlier = study_table(ending, LEARNER, member.portrait), BySide.of(position.earlier)
        points = BySide.of(position.points) if position.points else None
        return LessonStep(
            view, outcome, pieces(with_cards(words)), position.goal, earlier, position.names_trumps, points
        )

    def deal(self, member: Member, lesson_id: str) -> GameView:
        """A practice table with the lesson's whole hand, a sound partner and gentle opponents.

        If the player has left that hand half played, it is the same table again.
        """
        hand = _whole_hand(lesson_id).hand
        for table_id in self.store.latest(member.id, Mode.PRACTICE, _TABLES_SEARCHED, unfinished=True):
            table = self.tables.load(table_id).table
            if (
                table.setup.origin is Origin.LESSON
                and table.game
                and hand
                and table.game.hand.deal == hand.deal
            ):
                return table_view(self.tables.refresh(table_id, member), member.id)
        setup = Setup(Mode.PRACTICE, level=Level.EASY, partner_level=Level.MEDIUM, origin=Origin.LESSON)
        return table_view(self.tables.open(member, setup, LEARNER, hand), member.id)

    def finish(self, member: Member, lesson_id: str) -> None:
        self.marks.make(member, f"lesson/{_whole_hand(lesson_id).id}/0")


def _lesson(lesson_id: str) -> Lesson:
    if lesson_id not in course():
        raise NotFound("there is no such lesson")
    return course()[lesson_id]


def _whole_hand(lesson_id: str) -> Lesson:
    if (lesson := _lesson(lesson_id)).hand is None:
        raise Conflict("that lesson has small positions, and no whole hand")
    return lesson
