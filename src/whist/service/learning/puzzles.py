"""Choosing puzzles and marking answers. A player's own mistakes are puzzles too, which are not rated."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from random import Random

from whist import Card
from whist.analysis.assessment import MISTAKE_TRICKS, Standing
from whist.analysis.hints import require_legal
from whist.analysis.puzzles.explanation import explain_answer
from whist.analysis.puzzles.puzzle import Puzzle, shipped
from whist.analysis.puzzles.themes import THEME_OF_MISTAKE, TITLES
from whist.analysis.review import Choice
from whist.club.errors import NotFound
from whist.club.learning import Progress
from whist.club.members.member import Member
from whist.service.coach.views import PieceView, pieces
from whist.service.daily.days import Days
from whist.service.hands import BySide, RequestBody
from whist.service.learning.marks import MOST_MISTAKES, Marks
from whist.service.learning.study_table import study_table
from whist.service.ports import Clock, Executor
from whist.service.tables.view import GameView

OWN = "mistakes"
"""The theme of a player's own mistakes."""
BEGINNER_RATING, TRIVIAL_RATING = 1200, 1000
"""A puzzle rated under the second is offered only to a player rated under the first."""
_NEAREST = 12
"""The next puzzle is one of this many whose ratings are nearest the player's."""


@dataclass
class PuzzleView:
    """`view` has only the seat's own cards and the play so far. Once `tried`, another try does not count.

    `score` is that of a game to five, or null if the aim is simply the most tricks.
    """

    id: str
    view: GameView
    score: BySide | None
    own: bool
    todays: bool
    tried: bool


@dataclass
class NextPuzzle:
    """`id` is null when none is left."""

    id: str | None


@dataclass
class PuzzleAnswer(RequestBody):
    card: str = field(metadata={"max_length": 8})


@dataclass
class Marking:
    """`change` is null unless the try was rated. `back_in` is the seconds until a mistake returns.

    `deal` has all four hands, except for a player's own mistake.
    """

    right: bool
    answers: list[str]
    words: list[PieceView]
    theme: str
    deal: str | None
    rating: int
    change: int | None
    back_in: float | None


def puzzle_of(day: date) -> Puzzle:
    """The day's puzzle. Everyone gets it, so it is never a trivial one. None comes twice until all have."""
    puzzles = _daily_puzzles()
    return puzzles[day.toordinal() % len(puzzles)]


@cache
def _daily_puzzles() -> list[Puzzle]:
    offered = (each for each in shipped().values() if not each.retired and each.rating >= TRIVIAL_RATING)
    return sorted(offered, key=lambda puzzle: puzzle.id)


def on_offer(progress: Progress, today: date) -> list[Puzzle]:
    """The untried puzzles that suit the player, leaving out today's."""
    seen = {*progress.under("puzzle/"), puzzle_of(today).id}
    easiest = 0 if progress.rating < BEGINNER_RATING else TRIVIAL_RATING
    return [
        each
        for each in shipped().values()
        if each.id not in seen and not each.retired and each.rating >= easiest
    ]


@dataclass(frozen=True)
class Puzzles:
    marks: Marks
    days: Days
    executor: Executor
    clock: Clock

    def next(self, member: Member | None, theme: str | None) -> NextPuzzle:
        """An untried puzzle near the player's rating. Asking again gives the same one until it is tried."""
        progress = self.marks.of(member)
        if theme == OWN:
            return NextPuzzle(
                next((name for name, due in progress.mistakes.items() if due <= self.clock()), None)
            )
        if theme and theme not in TITLES:
            raise NotFound("there is no such theme")
        fresh = [each for each in on_offer(progress, self.days.today()) if theme in (None, each.theme)]
        rng = Random(f"{member and member.handle} {len(progress.ratings)}")
        rng.shuffle(fresh)
        nearest = sorted(fresh, key=lambda puzzle: abs(puzzle.rating - progress.rating))[:_NEAREST]
        return NextPuzzle(rng.choice(nearest).id if nearest else None)

    def open(self, member: Member | None, puzzle_id: str) -> PuzzleView:
        progress = self.marks.of(member)
        puzzle, own = _find(progress, puzzle_id)
        view = puzzle.view
        counts = self._is_due(progress, puzzle) if own else f"puzzle/{puzzle.id}" not in progress.marks
        table = study_table(view, view.seat, member.portrait if member else None)
        score = BySide.of(view.stakes.score) if view.stakes else None
        return PuzzleView(
            puzzle.id, table, score, own, puzzle == puzzle_of(self.days.today()), tried=not counts
        )

    def answer(self, member: Member, puzzle_id: str, request: PuzzleAnswer) -> Marking:
        before, card = self.marks.of(member), Card.parse(request.card)
        puzzle, own = _find(before, puzzle_id)
        require_legal(puzzle.view, card)
        answers = list(map(Card.parse, puzzle.answers))
        right, words = card in answers, self.executor.run(explain_answer, puzzle.view, answers, card)
        is_rated = not own and self.marks.make(
            member, f"puzzle/{puzzle.id}", right=right, rating=puzzle.rating
        )
        if own and self._is_due(before, puzzle):
            self.marks.make(
                member, f"retry/{puzzle.id}/{len(before.under(f'retry/{puzzle.id}/'))}", right=right
            )
        now = self.marks.of(member)
        due = now.mistakes.get(puzzle.id)
        return Marking(
            right=right,
            answers=puzzle.answers,
            words=pieces(words),
            theme=TITLES[puzzle.theme],
            deal=puzzle.deal,
            rating=now.rating,
            change=now.rating - before.rating if is_rated else None,
            back_in=due and due - self.clock(),
        )

    def keep_mistakes(self, member: Member, choices: Iterable[Choice]) -> None:
        """Keep the mistakes among `choices` as puzzles, each only once."""
        room = MOST_MISTAKES - len(self.marks.of(member).mistakes)
        for choice in choices:
            if room > 0 and (puzzle := _as_puzzle(choice)):
                room -= self.marks.make(member, f"mistake/{puzzle.id}", **puzzle.to_json())

    def _is_due(self, progress: Progress, puzzle: Puzzle) -> bool:
        return progress.mistakes.get(puzzle.id, float("inf")) <= self.clock()


def _find(progress: Progress, puzzle_id: str) -> tuple[Puzzle, bool]:
    if own := progress.marks.get(f"mistake/{puzzle_id}"):
        return Puzzle.from_json(own.facts), True
    if puzzle_id not in shipped():
        raise NotFound("there is no such puzzle. One made from a player’s own mistake opens only for them")
    return shipped()[puzzle_id], False


def _as_puzzle(choice: Choice) -> Puzzle | None:
    """A puzzle has no score, so only a mistake that loses tricks makes a fair one."""
    if not choice.mistake or choice.mistake not in THEME_OF_MISTAKE or choice.loss < MISTAKE_TRICKS:
        return None
    answers = [
        card for card, value in choice.judgement.values.items() if value.standing is not Standing.WORSE
    ]
    return replace(Puzzle.of(choice.view, answers, THEME_OF_MISTAKE[choice.mistake], rating=0), score=None)
