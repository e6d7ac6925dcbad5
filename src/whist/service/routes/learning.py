"""Lessons, puzzles and progress."""

from whist.service import rates
from whist.service.club import Club
from whist.service.learning.lessons import LessonPlay, LessonStep, LessonView
from whist.service.learning.overview import Learning, Suggested
from whist.service.learning.puzzles import Marking, NextPuzzle, PuzzleAnswer, PuzzleView
from whist.service.routes.router import Caller, Router, Work
from whist.service.tables.view import GameView

router = Router("learning")


@router("GET /api/learning")
def learning(club: Club, caller: Caller) -> Learning:
    """The lessons and the caller's record at puzzles."""
    return club.overview.of(caller.member)


@router("POST /api/learning/suggested")
def suggested(club: Club, caller: Caller, body: Suggested) -> None:
    """Note that Home has suggested this level, so that it does not do so again."""
    club.overview.mark_suggested(caller.get_or_create(rates.STUDY), body)


@router("GET /api/lessons/{lesson}")
def get_lesson(club: Club, caller: Caller, lesson: str) -> LessonView:
    return club.lessons.about(caller.member, lesson)


@router("POST /api/lessons/{lesson}/steps")
def step(club: Club, caller: Caller, lesson: str, body: LessonPlay) -> LessonStep:
    """Where the caller's cards lead in one of a lesson's positions."""
    return club.lessons.step(caller.get_or_create(rates.STUDY), lesson, body)


@router("POST /api/lessons/{lesson}/game")
def deal(club: Club, caller: Caller, lesson: str) -> GameView:
    """Sit down to a lesson that is a whole hand, or go back to it if it is half played."""
    return club.lessons.deal(caller.get_or_create(*rates.NEW_GAME), lesson)


@router("POST /api/lessons/{lesson}/done")
def finish(club: Club, caller: Caller, lesson: str) -> None:
    """Note that the caller has played a lesson's whole hand to its end."""
    club.lessons.finish(caller.get_or_create(rates.STUDY), lesson)


@router("GET /api/puzzles/next")
def next_puzzle(club: Club, caller: Caller, theme: str | None = None) -> NextPuzzle:
    """An untried puzzle near the caller's rating, or for the theme `mistakes` one of their own."""
    return club.puzzles.next(caller.member, theme)


@router("GET /api/puzzles/{puzzle}")
def get_puzzle(club: Club, caller: Caller, puzzle: str) -> PuzzleView:
    return club.puzzles.open(caller.member, puzzle)


@router("POST /api/puzzles/{puzzle}/answer", work=Work.EXECUTOR)
def answer(club: Club, caller: Caller, puzzle: str, body: PuzzleAnswer) -> Marking:
    """Mark a card. Only the first try at a puzzle is rated."""
    return club.puzzles.answer(caller.get_or_create(rates.STUDY), puzzle, body)
