"""The server's routes that a device answers too. Each parses, makes one call and returns."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import partial
from typing import TypeVar

import dacite

from whist import WhistError
from whist.club.members.member import Member
from whist.club.table import moves
from whist.service.club import Club
from whist.service.coach.reviews import PastReviewRequest, ReadingRequest, ReviewRequest, WhyRequest
from whist.service.learning.lessons import LessonPlay
from whist.service.learning.overview import Suggested
from whist.service.learning.puzzles import PuzzleAnswer
from whist.service.play.importing import listing
from whist.service.play.requests import AtVersion, NewGame, NewPractice, Play

Body = TypeVar("Body")

_UNREADABLE = "that request is incomplete, or has a value that is not allowed"
_PARSING = dacite.Config(cast=[Enum], type_hooks={date: date.fromisoformat}, strict=True)


@dataclass(frozen=True)
class Asked:
    """`values` has the path's parameters and the query's."""

    member: Member
    values: dict[str, str]
    content: bytes

    def at(self, name: str) -> tuple[Member, str]:
        return self.member, self.values[name]

    @property
    def table(self) -> tuple[Member, str]:
        return self.at("game_id")

    @property
    def hand(self) -> tuple[Member, str, int]:
        return *self.table, self.value("number", int)

    def value(self, name: str, read: Callable[[str], Body]) -> Body:
        try:
            return read(self.values[name])
        except ValueError:
            raise WhistError(_UNREADABLE) from None

    def body(self, kind: type[Body]) -> Body:
        try:
            return dacite.from_dict(kind, json.loads(self.content or "{}"), _PARSING)
        except (dacite.DaciteError, TypeError, ValueError):
            raise WhistError(_UNREADABLE) from None


Routes = dict[str, Callable[[Asked], object]]


def learning_routes(club: Club) -> Routes:
    lessons, puzzles = club.lessons, club.puzzles
    return {
        "GET /api/learning": lambda asked: club.overview.of(asked.member),
        "POST /api/learning/suggested": lambda asked: club.overview.note_suggested(
            asked.member, asked.body(Suggested)
        ),
        "GET /api/lessons/{lesson}": lambda asked: lessons.about(*asked.at("lesson")),
        "POST /api/lessons/{lesson}/steps": lambda asked: lessons.step(
            *asked.at("lesson"), asked.body(LessonPlay)
        ),
        "POST /api/lessons/{lesson}/game": lambda asked: lessons.deal(*asked.at("lesson")),
        "POST /api/lessons/{lesson}/done": lambda asked: lessons.finish(*asked.at("lesson")),
        "GET /api/puzzles/next": lambda asked: puzzles.next(asked.member, asked.values.get("theme")),
        "GET /api/puzzles/{puzzle}": lambda asked: puzzles.set(*asked.at("puzzle")),
        "POST /api/puzzles/{puzzle}/answer": lambda asked: puzzles.answer(
            *asked.at("puzzle"), asked.body(PuzzleAnswer)
        ),
    }


def service_routes(club: Club) -> Routes:
    games, past = club.games, club.past

    def move(move: moves.Move, asked: Asked) -> object:
        return games.move(*asked.table, asked.body(AtVersion), move)

    def begin(asked: Asked) -> object:
        if (new := asked.body(NewGame)).mode == "friends":
            raise WhistError("a table for friends needs a server")
        return games.begin(asked.member, new)

    def export(asked: Asked) -> object:
        return past.export(*asked.hand, "game" if asked.values.get("extent") == "game" else "hand")

    return {
        **learning_routes(club),
        "POST /api/games": begin,
        "POST /api/practice": lambda asked: games.practise(asked.member, asked.body(NewPractice)),
        "GET /api/games/current": lambda asked: games.current(asked.member),
        "GET /api/games/{game_id}": lambda asked: games.look(*asked.table),
        "POST /api/games/{game_id}/plays": lambda asked: games.play(*asked.table, asked.body(Play)),
        "POST /api/games/{game_id}/claim": partial(move, moves.claim),
        "POST /api/games/{game_id}/undo": partial(move, moves.undo),
        "POST /api/games/{game_id}/next-hand": partial(move, moves.next_hand),
        "POST /api/games/{game_id}/rematch": partial(move, moves.rematch),
        "POST /api/games/{game_id}/hint": lambda asked: club.hints.hint(*asked.table, asked.body(AtVersion)),
        "POST /api/games/{game_id}/why-not": lambda asked: club.hints.why_not(*asked.table, asked.body(Play)),
        "POST /api/games/{game_id}/reading": lambda asked: club.hints.reading(
            *asked.table, asked.body(AtVersion)
        ),
        "POST /api/games/{game_id}/hands/{number}/review": lambda asked: club.reviews.review_past(
            *asked.hand, asked.body(PastReviewRequest)
        ),
        "POST /api/reviews/reading": lambda asked: club.reviews.reading(asked.body(ReadingRequest)),
        "GET /api/games/{game_id}/hands/{number}": lambda asked: past.hand(*asked.hand),
        "GET /api/games/{game_id}/hands/{number}/pbn": export,
        "GET /api/history": lambda asked: past.games(asked.member, asked.values.get("before")),
        "POST /api/imports": lambda asked: json.loads(listing(asked.content)),
        "POST /api/reviews": lambda asked: club.reviews.review(asked.body(ReviewRequest)),
        "POST /api/reviews/why": lambda asked: club.reviews.why(asked.body(WhyRequest)),
        "GET /api/daily": lambda asked: club.dailies.today(asked.member),
        "GET /api/daily/{day}": lambda asked: club.dailies.of_day(
            asked.member, asked.value("day", date.fromisoformat)
        ),
        "GET /api/statistics": lambda asked: club.records.statistics(asked.member),
        "DELETE /api/statistics/session": lambda asked: club.records.reset_session(asked.member),
    }
