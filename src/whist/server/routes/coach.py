"""Hints and reviews."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whist import Hand, Seat, WhistError
from whist.analysis import hints, review, solver
from whist.analysis.findings import Findings, find, steps
from whist.club import moves
from whist.players import Level
from whist.server import limits
from whist.server.hands import HandRecord
from whist.server.identity import Asking, Caller
from whist.server.requests import AtVersion, Body
from whist.server.tables import seat_at
from whist.server.views import GameView, TrickView, view_for, written
from whist.store import reviews

router = APIRouter(tags=["coach"])

_SLICE_SECONDS = 0.3
"""How long one request works at a review, so that results show as they come and reviews take turns."""


class HintView(BaseModel):
    card: str
    reason: str
    view: GameView


class ReviewRequest(Body):
    hand: HandRecord
    seat: Seat
    advance: bool = Field(default=True, description="False asks only for what is stored.")


class OptionView(BaseModel):
    """A legal card, with the tricks that the seat's side ends the hand with after it."""

    card: str
    expected: float
    error: float
    exact: int | None


class ChoiceView(BaseModel):
    play: int
    card: str
    options: list[OptionView]
    verdict: review.Verdict
    loss: float
    exact_loss: int | None
    comment: str


class ReviewView(BaseModel):
    dealt: dict[Seat, list[str]]
    tricks: list[TrickView]
    choices: list[ChoiceView]
    costliest: list[int]
    done: int
    steps: int
    note: str | None


class WhyRequest(Body):
    hand: HandRecord
    play: Annotated[int, Field(ge=0, description="The card's place in `plays`, from 0.")]
    level: Level | None = Field(default=None, description="Of the CPU player that chose it, if one did.")


class Explanation(BaseModel):
    reason: str


@router.post("/api/games/{game_id}/hint")
async def hint(game_id: str, asked: AtVersion, caller: Asking) -> HintView:
    """Hard's card and a reason, when the view says `can_help`. It marks the game as assisted."""
    await run_in_threadpool(caller.spend, limits.HINTS)
    move = partial(moves.hint, version=asked.version)
    attendance = await run_in_threadpool(caller.club.tables.move, game_id, caller.member, move)
    view = attendance.sitting.table.view(seat_at(attendance.sitting, caller.member))
    card, reason = await caller.club.thinkers.run(hints.hint, view)
    return HintView(card=str(card), reason=reason, view=view_for(attendance, caller.member))


@router.post("/api/reviews")
async def review_hand(asked: ReviewRequest, caller: Asking) -> ReviewView:
    """Value one seat's cards. Each request does a little more, so repeat it until `done` is `steps`."""
    hand, seat, database = asked.hand.replayed(), asked.seat, caller.club.database

    def stored() -> Findings:
        with database.read() as connection:
            return reviews.load(connection, hand, seat)

    def keep(findings: Findings) -> None:
        with database.write() as connection:
            reviews.keep(connection, hand, seat, findings)

    findings = await run_in_threadpool(stored)
    if asked.advance and findings.done < steps(hand, seat):
        await _admit(caller)
        findings = await caller.club.analysts.run(
            find, hand, seat, findings, _SLICE_SECONDS * bool(findings.done)
        )
        await run_in_threadpool(keep, findings)
    return await run_in_threadpool(_review_view, hand, seat, findings)


@router.post("/api/reviews/why")
async def why(asked: WhyRequest, caller: Asking) -> Explanation:
    """What explains a card, in words for its player's partner."""
    hand = asked.hand.replayed()
    if asked.play >= len(hand.plays):
        raise WhistError(f"the hand has only {len(hand.plays)} cards played")
    await _admit(caller)
    return Explanation(reason=await caller.club.analysts.run(review.why, hand, asked.play, asked.level))


async def _admit(caller: Caller) -> None:
    await run_in_threadpool(caller.enrol)
    caller.spend(limits.ANALYSES)
    if caller.club.analysts.busy >= limits.WAITING_ANALYSES:
        raise limits.TooMany("reviews at once on this server", 10)


def _review_view(hand: Hand, seat: Seat, findings: Findings) -> ReviewView:
    choices = review.choices(hand, seat, findings)
    last = steps(hand, seat)
    return ReviewView(
        dealt={each: written(hand.deal[each]) for each in Seat},
        tricks=[TrickView.of(trick) for trick in (*hand.tricks, hand.trick)[:13]],
        choices=list(map(_choice_view, choices)),
        costliest=[choice.play for choice in review.costliest(choices)],
        done=min(findings.done, last),
        steps=last,
        note=None if findings.exact or solver.is_available() else solver.ABSENT,
    )


def _choice_view(choice: review.Choice) -> ChoiceView:
    options = [
        OptionView(
            card=str(card),
            expected=choice.expected[card].tricks,
            error=choice.expected[card].error,
            exact=choice.exact[card] if choice.exact else None,
        )
        for card in choice.ranking
    ]
    return ChoiceView(
        play=choice.play,
        card=str(choice.card),
        options=options,
        verdict=choice.verdict,
        loss=round(choice.loss, 3),
        exact_loss=choice.exact_loss,
        comment=choice.comment,
    )
