"""Hints, reviews and imports."""

import asyncio
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from whist import WhistError
from whist.server.http import limits
from whist.server.http.identity import Asking, Caller
from whist.server.http.router import api_router
from whist.server.jobs.thinking import WorkerThinking
from whist.server.threads import Threads
from whist.service.coach.hints import Hints, HintView, TableReading
from whist.service.coach.review_view import ReviewView
from whist.service.coach.reviews import (
    Explanation,
    PastReviewRequest,
    Reading,
    ReadingRequest,
    ReviewRequest,
    Reviews,
    WhyRequest,
)
from whist.service.play.importing import Imported, listing
from whist.service.play.requests import AtVersion, Play

_ANY_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


def routes(hints: Hints, reviews: Reviews, thinking: WorkerThinking, threads: Threads) -> APIRouter:
    router = api_router("coach")

    def admit(caller: Caller) -> None:
        caller.enrol(limits.ANALYSES)
        if thinking.analysts.busy >= limits.WAITING_ANALYSES:
            raise limits.TooMany("reviews at once on this server", 10)

    @router.post("/api/games/{game_id}/hint")
    async def hint(game_id: str, asked: AtVersion, caller: Asking) -> HintView:
        """Hard's card and a reason, when the view says `can_help`. It marks the game as assisted."""
        return await threads.patiently(lambda: hints.hint(caller.spending(limits.HINTS), game_id, asked))

    @router.post("/api/games/{game_id}/why-not")
    async def why_not(game_id: str, asked: Play, caller: Asking) -> HintView:
        """How a legal card compares with the hint. It is help, as a hint is."""
        return await threads.patiently(lambda: hints.why_not(caller.spending(limits.HINTS), game_id, asked))

    @router.post("/api/games/{game_id}/reading")
    async def read_table(game_id: str, asked: AtVersion, caller: Asking) -> TableReading:
        """What the caller, on turn, can know of each hidden hand. It is help, as a hint is."""
        return await threads.patiently(lambda: hints.reading(caller.spending(limits.HINTS), game_id, asked))

    @router.post("/api/games/{game_id}/hands/{number}/review")
    async def review_past(game_id: str, number: int, asked: PastReviewRequest, caller: Asking) -> ReviewView:
        """As `/api/reviews`, for the caller's own hand at its score. It then counts in their statistics."""

        def review(asked: PastReviewRequest) -> ReviewView:
            return reviews.review_past(caller.member, game_id, number, asked, partial(admit, caller))

        further = threads.unless_slow(partial(review, asked), limits.REVIEW_SECONDS)
        return await further or await run_in_threadpool(review, PastReviewRequest(advance=False))

    @router.post("/api/reviews")
    async def review_hand(asked: ReviewRequest, caller: Asking) -> ReviewView:
        """Value one seat's cards. Each request does a little more, so repeat it until `done` is `steps`."""
        further = threads.unless_slow(
            partial(reviews.review, asked, partial(admit, caller)), limits.REVIEW_SECONDS
        )
        return await further or await run_in_threadpool(reviews.review, replace(asked, advance=False))

    @router.post("/api/reviews/why")
    async def why(asked: WhyRequest, caller: Asking) -> Explanation:
        """What explains a card, in words for its player's partner."""
        return await threads.patiently(partial(reviews.why, asked, partial(admit, caller)))

    @router.post("/api/reviews/reading")
    async def read_review(asked: ReadingRequest, caller: Asking) -> Reading:
        """What one seat could know of each other hand. The true cards play no part in it."""
        return await threads.patiently(partial(reviews.reading, asked, partial(admit, caller)))

    @router.post("/api/imports", response_model=Imported, openapi_extra=_ANY_FILE)
    async def read_file(request: Request, caller: Asking) -> Response:
        """Read the PBN file that is the request's body. Nothing is stored."""
        await run_in_threadpool(caller.enrol, limits.IMPORTS)
        with caller.holding(limits.UPLOADS):
            read = partial(thinking.readers.run, listing, await _upload(request))
            return Response(await threads.patiently(read), media_type="application/json")

    return router


async def _upload(request: Request) -> bytes:
    try:
        return await asyncio.wait_for(request.body(), limits.UPLOAD_SECONDS)
    except TimeoutError:
        raise WhistError(f"the file did not arrive within {limits.UPLOAD_SECONDS // 60} minutes") from None
