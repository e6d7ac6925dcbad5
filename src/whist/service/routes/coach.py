"""Hints, reviews and imports."""

from dataclasses import replace
from functools import partial
from typing import Any

from whist.service import rates
from whist.service.club import Club
from whist.service.coach.hints import HintView, TableReadingView
from whist.service.coach.review_view import ReviewView
from whist.service.coach.reviews import (
    PastReviewRequest,
    ReadingRequest,
    ReadingView,
    ReviewRequest,
    WhyRequest,
    WhyView,
)
from whist.service.routes.router import Caller, JsonText, Router, Work
from whist.service.tables.importing import Imported, listing
from whist.service.tables.requests import AtVersion, PlayCard

router = Router("coach")


@router("POST /api/games/{game_id}/hint", work=Work.EXECUTOR)
def hint(club: Club, caller: Caller, game_id: str, body: AtVersion) -> HintView:
    """The best card and its reason, when the view says `can_help`. It marks the game as assisted."""
    return club.hints.hint(caller.rate_limited(rates.HINTS), game_id, body)


@router("POST /api/games/{game_id}/why-not", work=Work.EXECUTOR)
def why_not(club: Club, caller: Caller, game_id: str, body: PlayCard) -> HintView:
    """How a legal card compares with the hint. It is help, as a hint is."""
    return club.hints.why_not(caller.rate_limited(rates.HINTS), game_id, body)


@router("POST /api/games/{game_id}/reading", work=Work.EXECUTOR)
def read_table(club: Club, caller: Caller, game_id: str, body: AtVersion) -> TableReadingView:
    """What the caller, on turn, can know of each hidden hand. It is help, as a hint is."""
    return club.hints.reading(caller.rate_limited(rates.HINTS), game_id, body)


def _stored_only(body: Any) -> object:
    return replace(body, advance=False)


@router("POST /api/games/{game_id}/hands/{number}/review", work=Work.EXECUTOR, if_slow=_stored_only)
def review_past(club: Club, caller: Caller, game_id: str, number: int, body: PastReviewRequest) -> ReviewView:
    """As `/api/reviews`, for the caller's own hand at its score. Its mistakes become puzzles."""
    admit = partial(caller.get_or_create, rates.ANALYSES)
    return club.reviews.review_past(caller.member, game_id, number, body, admit)


@router("POST /api/reviews", work=Work.EXECUTOR, if_slow=_stored_only)
def review_hand(club: Club, caller: Caller, body: ReviewRequest) -> ReviewView:
    """Value one seat's cards. Each request does a little more, so repeat it until `done` is `steps`."""
    return club.reviews.review(caller.member, body, partial(caller.get_or_create, rates.ANALYSES))


@router("POST /api/reviews/why", work=Work.EXECUTOR)
def why(club: Club, caller: Caller, body: WhyRequest) -> WhyView:
    """What explains a card, in words for its player's partner."""
    return club.reviews.why(caller.member, body, partial(caller.get_or_create, rates.ANALYSES))


@router("POST /api/reviews/reading", work=Work.EXECUTOR)
def read_review(club: Club, caller: Caller, body: ReadingRequest) -> ReadingView:
    """What one seat could know of each other hand. The true cards play no part in it."""
    return club.reviews.reading(caller.member, body, partial(caller.get_or_create, rates.ANALYSES))


@router("POST /api/imports", work=Work.EXECUTOR, answer_type=Imported)
def read_file(club: Club, caller: Caller, body: bytes) -> JsonText:
    """Read the PBN file that is the request's body. Nothing is stored."""
    return JsonText(club.executor.run_import(listing, body))
