"""Importing deals, and playing one that was dealt elsewhere."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whist import Deal, Rules, Seat, Suit, Trumps, WhistError
from whist.club.practice import hand_from_deal
from whist.club.setup import Mode, Setup
from whist.players import Level
from whist.server import importing, limits
from whist.server.hands import DealText, HandRecord
from whist.server.identity import Asking
from whist.server.requests import Body
from whist.server.views import GameView, view_for

router = APIRouter(tags=["coach"])

_ANY_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


class NewPractice(Body):
    hand: HandRecord | None = Field(default=None, description="To go on from its last card.")
    deal: DealText | None = Field(default=None, description="In place of `hand`, to be played by `trumps`.")
    dealer: Seat | None = Field(default=None, description="Of `deal`; by default drawn at random.")
    trumps: Trumps = Trumps.LAST_CARD
    seat: Seat = Seat.SOUTH
    level: Level = Level.MEDIUM
    partner_level: Level | None = None


class ImportedBoard(BaseModel):
    record: int
    title: str
    deal: str
    dealer: Seat | None
    has_contract: bool
    trump: Suit | None
    turned: str | None
    plays: list[str]
    ns_tricks: int


class Imported(BaseModel):
    """The counts are of the whole file, and the lists may stop short of them."""

    boards: list[ImportedBoard]
    board_count: int
    problems: list[str]
    problem_count: int


@router.post("/api/practice")
def new_practice(asked: NewPractice, caller: Asking) -> GameView:
    """Sit down to one unranked hand. It leaves the game to continue as it is."""
    if asked.hand and asked.deal is None:
        hand = asked.hand.replayed()
    elif asked.deal and asked.hand is None:
        hand = hand_from_deal(Deal.parse(asked.deal), asked.dealer, asked.trumps)
    else:
        raise WhistError("give either a hand or a deal")
    if len(hand.played_by(asked.seat)) == 13:
        raise WhistError(f"{asked.seat.name.title()} has no card left to play")
    member, tables = caller.enrol_for_game(), caller.club.tables
    setup = Setup(Mode.PRACTICE, Rules(trumps=asked.trumps), asked.level, asked.partner_level or asked.level)
    return view_for(tables.open(tables.prepare(member, setup, asked.seat, hand)), member)


@router.post("/api/imports", response_model=Imported, openapi_extra=_ANY_FILE)
async def read_file(request: Request, caller: Asking) -> Response:
    """Read the PBN file that is the request's body. Nothing is stored."""
    await run_in_threadpool(caller.enrol)
    caller.spend(limits.IMPORTS)
    readers = caller.club.readers
    data = await request.body()
    if readers.busy >= limits.WAITING_IMPORTS:
        raise limits.TooMany("files being read on this server", 10)
    return Response(await readers.run(importing.listing, data), media_type="application/json")
