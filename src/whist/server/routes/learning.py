"""Lessons, puzzles and progress."""

from fastapi import APIRouter

from whist.server.http import limits
from whist.server.http.identity import Asking, Named
from whist.server.http.router import api_router
from whist.service.learning.lessons import LessonPlay, Lessons, LessonStep, LessonView
from whist.service.learning.marks import Marks, SomeMarks
from whist.service.learning.overview import Learning, Overview, Suggested
from whist.service.learning.puzzles import Marking, NextPuzzle, PuzzleAnswer, Puzzles, PuzzleView
from whist.service.play.view import GameView


def routes(overview: Overview, lessons: Lessons, puzzles: Puzzles, marks: Marks) -> APIRouter:
    router = api_router("learning")

    @router.get("/api/learning")
    def learning(caller: Asking) -> Learning:
        """The lessons and the caller's record at puzzles, with what Home offers next."""
        return overview.of(caller.member)

    @router.post("/api/learning/suggested", status_code=204)
    def suggested(asked: Suggested, caller: Asking) -> None:
        """The caller has been shown this suggestion, and is not to be again."""
        overview.note_suggested(caller.enrol(limits.STUDY), asked)

    @router.get("/api/learning/marks")
    def get_marks(caller: Named) -> SomeMarks:
        """All the caller's progress, for a device to go on from."""
        return marks.everything(caller.member)

    @router.post("/api/learning/marks", status_code=204)
    def add_marks(sent: SomeMarks, caller: Named) -> None:
        """Progress that was made on a device. A mark that the caller has already is left as it is."""
        marks.take_in(caller.enrol(limits.DEVICE_PARTS), sent)

    @router.get("/api/lessons/{lesson}")
    def get_lesson(lesson: str, caller: Asking) -> LessonView:
        return lessons.about(caller.member, lesson)

    @router.post("/api/lessons/{lesson}/steps")
    def step(lesson: str, asked: LessonPlay, caller: Asking) -> LessonStep:
        """Where the caller's cards lead in one of a lesson's positions."""
        return lessons.step(caller.enrol(limits.STUDY), lesson, asked)

    @router.post("/api/lessons/{lesson}/game")
    def deal(lesson: str, caller: Asking) -> GameView:
        """Sit down to a lesson that is a whole hand."""
        return lessons.deal(caller.enrol_for_game(), lesson)

    @router.post("/api/lessons/{lesson}/done", status_code=204)
    def finish(lesson: str, caller: Asking) -> None:
        """The caller has played that hand out."""
        lessons.finish(caller.enrol(limits.STUDY), lesson)

    @router.get("/api/puzzles/next")
    def next_puzzle(caller: Asking, theme: str | None = None) -> NextPuzzle:
        """An untried puzzle near the caller's rating, or for the theme `mistakes` one of their own."""
        return puzzles.next(caller.member, theme)

    @router.get("/api/puzzles/{puzzle}")
    def get_puzzle(puzzle: str, caller: Asking) -> PuzzleView:
        return puzzles.set(caller.member, puzzle)

    @router.post("/api/puzzles/{puzzle}/answer")
    def answer(puzzle: str, asked: PuzzleAnswer, caller: Asking) -> Marking:
        """Mark a card. Only the first try at a puzzle is rated."""
        return puzzles.answer(caller.enrol(limits.STUDY), puzzle, asked)

    return router
