"""The caller's finished hands: listing, fetching and exporting them."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from whist import Seat, Side, Suit
from whist.club import past
from whist.club.errors import NotFound
from whist.club.setup import Mode
from whist.club.sitting import Sitting
from whist.club.table import FinishedHand
from whist.formats import pbn
from whist.players import Level
from whist.server.hands import Embargo, HandRecord
from whist.server.identity import Asking
from whist.server.tables import seat_at
from whist.server.views import BySide
from whist.store import history, links

router = APIRouter(tags=["coach"])

_TABLES_A_PAGE = 15


class HandSummary(BaseModel):
    number: int
    trump: Suit | None
    tricks: BySide


class PastGame(BaseModel):
    id: str
    mode: Mode
    level: Level
    day: date | None
    played_at: datetime
    seat: Seat
    others: list[str]
    score: BySide
    winner: Side | None
    assisted: bool
    may_travel: bool
    hands: list[HandSummary]


class History(BaseModel):
    games: list[PastGame]
    next: str | None


class PastPlayer(BaseModel):
    name: str | None = None
    level: Level | None = None


class PastHand(BaseModel):
    hand: HandRecord
    seat: Seat
    players: dict[Seat, PastPlayer]
    chosen: list[int]
    number: int
    hands: int
    may_travel: bool
    link: str | None


@router.get("/api/history")
def past_games(
    caller: Asking,
    before: Annotated[
        str | None, Query(pattern="^[a-z0-9]{1,40}$", description="An answer's `next`.")
    ] = None,
) -> History:
    """The caller's games that have a finished hand, newest first, a page at a time."""
    if caller.member is None:
        return History(games=[], next=None)
    with caller.club.database.read() as connection:
        found = history.tables_before(connection, caller.member.id, before, _TABLES_A_PAGE + 1)
    embargo, page = Embargo(caller.club), found[:_TABLES_A_PAGE]
    games: list[PastGame] = []
    for game_id in page:
        with suppress(NotFound):
            sitting = caller.club.tables.load(game_id)
            seat = seat_at(sitting, caller.member)
            games += (
                _past_game(sitting, seat, hands, embargo)
                for hands in reversed(past.games_played(sitting.table))
            )
    return History(games=games, next=page[-1] if found != page else None)


@router.get("/api/games/{game_id}/hands/{number}")
def past_hand(game_id: str, number: int, caller: Asking) -> PastHand:
    """A finished hand, by its `deal_number`. `chosen` has the plays that the caller made in person."""
    sitting = caller.club.tables.load(game_id)
    seat, table = seat_at(sitting, caller.member), sitting.table
    finished = past.finished_hand(table, number)
    with caller.club.database.read() as connection:
        link = links.played_from(connection, game_id)
    return PastHand(
        hand=HandRecord.of(finished.game.hand),
        seat=seat,
        players={each: _player(sitting, each) for each in Seat},
        chosen=past.chosen_plays(table, finished, seat),
        number=number,
        hands=len(table.finished),
        may_travel=Embargo(caller.club).allows(table, finished),
        link=link,
    )


@router.get(
    "/api/games/{game_id}/hands/{number}/pbn",
    response_class=Response,
    responses={200: {"content": {"text/x-pbn": {}}}},
)
def export(game_id: str, number: int, caller: Asking, extent: Literal["hand", "game"] = "hand") -> Response:
    """A finished hand as PBN, or all the finished hands of its game. Today's Daily is refused."""
    sitting = caller.club.tables.load(game_id)
    seat_at(sitting, caller.member)
    table, hands = sitting.table, [past.finished_hand(sitting.table, number)]
    if extent == "game":
        hands = next(game for game in past.games_played(table) if game[-1].number >= number)
    Embargo(caller.club).require(table, *hands)
    day = table.setup.day or _played_at(sitting).date()
    event = "Whist Club Daily" if table.setup.day else "Whist Club"
    players = {seat: _player(sitting, seat) for seat in Seat}
    names = {seat: each.name or f"{str(each.level).title()} (CPU)" for seat, each in players.items()}
    text = pbn.write(pbn.Entry(hand.game.hand, event, day, names, hand.number) for hand in hands)
    saved_as = f'attachment; filename="whist-{day}-{extent}-{game_id[:4]}-{hands[0].number}.pbn"'
    return Response(text, headers={"Content-Disposition": saved_as}, media_type="text/x-pbn")


def _past_game(sitting: Sitting, seat: Seat, hands: list[FinishedHand], embargo: Embargo) -> PastGame:
    table, last = sitting.table, hands[-1]
    return PastGame(
        id=sitting.id,
        mode=table.setup.mode,
        level=table.setup.level,
        day=table.setup.day,
        played_at=_played_at(sitting),
        seat=seat,
        others=[sitter.name for each, sitter in sitting.sitters.items() if each is not seat],
        score=BySide.of(last.game.score),
        winner=table.winner if table.setup.mode is Mode.PRACTICE else last.game.winner,
        assisted=last.assisted,
        may_travel=embargo.allows(table, *hands),
        hands=[
            HandSummary(number=hand.number, trump=hand.game.hand.trump, tricks=BySide.of(hand.tally.tricks))
            for hand in hands
        ],
    )


def _player(sitting: Sitting, seat: Seat) -> PastPlayer:
    sitter = sitting.sitters.get(seat)
    return PastPlayer(name=sitter.name) if sitter else PastPlayer(level=sitting.table.level_at(seat))


def _played_at(sitting: Sitting) -> datetime:
    return datetime.fromtimestamp(sitting.waiting_since, UTC)
