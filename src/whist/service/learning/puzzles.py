"""Setting puzzles and marking them. A player's own mistakes are puzzles too, which are not rated."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from random import Random

from whist import Card, View
from whist.analysis import judging, prose
from whist.analysis.explaining import Explanation, explain
from whist.analysis.hints import require_legal
from whist.analysis.puzzles.puzzle import THEMES, TITLES, Puzzle, shipped
from whist.analysis.review import Choice
from whist.analysis.trials import try_out
from whist.club.errors import NotFound
from whist.club.learning import Progress
from whist.club.members.member import Member
from whist.service.coach.words import Piece, pieces
from whist.service.daily.days import Days
from whist.service.hands import RequestBody
from whist.service.learning.marks import Marks
from whist.service.learning.study_table import study_table
from whist.service.ports import Clock, Executor
from whist.service.tables.view import GameView

OWN = "mistakes"
"""The theme of a player's own mistakes."""
MOST_MISTAKES = 100
"""No more are added while so many are uncured."""
_NEAREST = 12
_AS_GOOD = "Your {card} is as good as the {best}."


@dataclass
class PuzzleView:
    """It has only the seat's own cards and the play so far. Once `tried`, another try does not count."""

    id: str
    view: GameView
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
    """`change` is null unless the try was rated. `back_in` is the seconds until a mistake returns."""

    right: bool
    answers: list[str]
    words: list[Piece]
    theme: str
    difficulty: int
    rating: int
    change: int | None
    back_in: float | None


def puzzle_of(day: date) -> Puzzle:
    """Each comes once before any comes twice."""
    puzzles = sorted(shipped().values(), key=lambda puzzle: puzzle.id)
    return puzzles[day.toordinal() % len(puzzles)]


@dataclass(frozen=True)
class Puzzles:
    marks: Marks
    days: Days
    executor: Executor
    clock: Clock

    def next(self, member: Member | None, theme: str | None) -> NextPuzzle:
        """An untried one near the player's rating. Asking again gives the same, until it is tried."""
        progress = self.marks.of(member)
        if theme == OWN:
            return NextPuzzle(
                next((name for name, due in progress.mistakes.items() if due <= self.clock()), None)
            )
        if theme and theme not in TITLES:
            raise NotFound("there is no such theme")
        seen = {*progress.under("puzzle/"), puzzle_of(self.days.today()).id}
        fresh = [each for each in shipped().values() if each.id not in seen and theme in (None, each.theme)]
        rng = Random(f"{member and member.handle} {len(seen)}")
        rng.shuffle(fresh)
        nearest = sorted(fresh, key=lambda puzzle: abs(puzzle.rating - progress.rating))[:_NEAREST]
        return NextPuzzle(rng.choice(nearest).id if nearest else None)

    def set(self, member: Member | None, puzzle_id: str) -> PuzzleView:
        progress = self.marks.of(member)
        puzzle, own = _find(progress, puzzle_id)
        view, counts = (
            puzzle.view,
            self._is_due(progress, puzzle) if own else f"puzzle/{puzzle.id}" not in progress.marks,
        )
        table = study_table(view, view.seat, member.portrait if member else None)
        return PuzzleView(puzzle.id, table, own, puzzle == puzzle_of(self.days.today()), tried=not counts)

    def answer(self, member: Member, puzzle_id: str, request: PuzzleAnswer) -> Marking:
        before, card = self.marks.of(member), Card.parse(request.card)
        puzzle, own = _find(before, puzzle_id)
        require_legal(puzzle.view, card)
        right, words = str(card) in puzzle.answers, self._words(puzzle, card)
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
            difficulty=puzzle.rating,
            rating=now.rating,
            change=now.rating - before.rating if is_rated else None,
            back_in=due and due - self.clock(),
        )

    def keep_mistakes(self, member: Member, choices: Iterable[Choice]) -> None:
        """Those of a reviewed hand that lost tricks. A puzzle has no score, so the rest would not be fair."""
        room = MOST_MISTAKES - len(self.marks.of(member).mistakes)
        for choice in choices:
            if room > 0 and (puzzle := _as_puzzle(choice)):
                room -= self.marks.make(member, f"mistake/{puzzle.id}", **vars(puzzle))

    def _words(self, puzzle: Puzzle, card: Card) -> prose.Prose:
        """The stored reason compares one answer with one tempting card, and `card` may be neither."""
        view, reason = puzzle.view, puzzle.reason
        if card in (reason.card, reason.rival):
            return reason.words(view.seat)
        if str(card) in puzzle.answers:
            as_good = prose.sentence(_AS_GOOD, view.seat, card=card, best=reason.card)
            return prose.joined([as_good, reason.words(view.seat)])
        return self.executor.run(against, view, reason.card, card).words(view.seat)

    def _is_due(self, progress: Progress, puzzle: Puzzle) -> bool:
        return progress.mistakes.get(puzzle.id, float("inf")) <= self.clock()


def against(view: View, best: Card, card: Card) -> Explanation:
    return explain(view, try_out(view, [best, card]), best, card, against=True)


def _find(progress: Progress, puzzle_id: str) -> tuple[Puzzle, bool]:
    if own := progress.marks.get(f"mistake/{puzzle_id}"):
        return Puzzle(**own.facts), True
    if puzzle_id not in shipped():
        raise NotFound("there is no such puzzle. One made from a player’s own mistake opens only for them")
    return shipped()[puzzle_id], False


def _as_puzzle(choice: Choice) -> Puzzle | None:
    if not (choice.note and choice.mistake in THEMES and choice.mistake and choice.better):
        return None
    answers = [card for card in choice.expected if not judging.loses_tricks(card, choice.expected)]
    if choice.card in answers or choice.better not in answers:
        return None
    return Puzzle.of(choice.view, answers, choice.mistake, 0, choice.note.explanation)
