"""Links that let a friend play a finished deal, and compare."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import Connection

from whist import Rules, Seat, Suit
from whist.club import past
from whist.club.errors import Conflict, NotFound
from whist.club.setup import Mode, Setup
from whist.club.sitting import Sitting
from whist.players import Level
from whist.server import limits
from whist.server.hands import Embargo, HandRecord
from whist.server.identity import Asking, Caller
from whist.server.tables import seat_at
from whist.server.views import GameView, view_for
from whist.store import links, players
from whist.store.links import Performance
from whist.store.logs import Overtaken

router = APIRouter(tags=["coach"])

_GONE = "this link leads to no deal: it is mistyped, or its maker has deleted their games"


class Link(BaseModel):
    token: str


class DealResult(BaseModel):
    """`won` and `hand` are null until the caller has finished the deal."""

    name: str
    tricks: int
    assisted: bool
    is_you: bool
    won: list[bool] | None
    hand: HandRecord | None


class OwnAttempt(BaseModel):
    id: str
    number: int
    is_over: bool


class SharedDeal(BaseModel):
    seat: Seat
    trump: Suit | None
    level: Level
    original: DealResult
    attempts: list[DealResult]
    yours: OwnAttempt | None


@router.post("/api/games/{game_id}/hands/{number}/link")
def make_link(game_id: str, number: int, caller: Asking) -> Link:
    """A link to a finished hand, the same each time. Its page is `/#/deal/TOKEN`. Not today's Daily."""
    sitting = caller.club.tables.load(game_id)
    sharer = sitting.sitters[seat_at(sitting, caller.member)]
    Embargo(caller.club).require(sitting.table, past.finished_hand(sitting.table, number))
    caller.spend(limits.CHANGES)
    with caller.club.database.write() as connection:
        return Link(token=links.token_for(connection, Performance(sharer.player_id, game_id, number)))


@router.get("/api/links/{token}")
def shared_deal(token: str, caller: Asking) -> SharedDeal:
    """Who has played the deal, and how they did. It shows no card to a caller who is yet to finish it."""
    original = _original(caller, token)
    with caller.club.database.read() as connection:
        attempts = links.latest_attempts(connection, token)
        own = links.attempt(connection, token, caller.player_id)
        maker_is_hidden = players.is_hidden(connection, original.player_id)
    if own and own not in attempts:
        attempts.append(own)
    own = original if original.player_id == caller.player_id else own
    yours = None
    if own:
        is_over = len(_seated(caller, own)[0].table.finished) >= own.deal_number
        yours = OwnAttempt(id=own.game_id, number=own.deal_number, is_over=is_over)
    result = partial(_result, caller, shows_cards=bool(yours and yours.is_over))
    results = []
    for attempt in attempts:
        with suppress(NotFound):
            results.append(result(attempt))
    sitting, seat = _seated(caller, original)
    makers = result(original)
    if maker_is_hidden and not makers.is_you:
        makers.name = "A player"
    return SharedDeal(
        seat=seat,
        trump=past.finished_hand(sitting.table, original.deal_number).game.hand.trump,
        level=sitting.table.setup.level,
        original=makers,
        attempts=sorted(results, key=lambda each: (-each.tricks, each.assisted)),
        yours=yours,
    )


@router.post("/api/links/{token}/game")
def play_shared_deal(token: str, caller: Asking) -> GameView:
    """The caller's one attempt, in the sharer's seat at the same levels. Asking again returns to it."""
    original, club = _original(caller, token), caller.club
    if original.player_id == caller.player_id:
        raise Conflict("this is your own deal: replay it from its review")
    source, seat = _seated(caller, original)
    member, table = caller.enrol_for_game(), source.table
    hand = past.finished_hand(table, original.deal_number).game.hand.rewind()
    setup = Setup(
        Mode.PRACTICE, Rules(trumps=table.setup.rules.trumps), table.setup.level, table.level_at(seat.partner)
    )

    def enter(game_id: str, connection: Connection) -> None:
        if not links.add_attempt(connection, token, member.id, game_id, club.clock()):
            raise Overtaken

    while True:
        with club.database.read() as connection:
            attempt = links.attempt(connection, token, member.id)
        if attempt:
            return view_for(club.tables.look(attempt.game_id, member), member)
        sitting = club.tables.prepare(member, setup, seat, hand)
        with suppress(Overtaken):
            return view_for(club.tables.open(sitting, also=partial(enter, sitting.id)), member)


def _original(caller: Caller, token: str) -> Performance:
    with caller.club.database.read() as connection:
        found = links.original(connection, token)
    if found is None:
        raise NotFound(_GONE)
    return found


def _seated(caller: Caller, performance: Performance) -> tuple[Sitting, Seat]:
    sitting = caller.club.tables.load(performance.game_id)
    seat = sitting.seat_of(performance.player_id)
    if seat is None:
        raise NotFound(_GONE)
    return sitting, seat


def _result(caller: Caller, performance: Performance, *, shows_cards: bool) -> DealResult:
    """Raises NotFound while the hand is unfinished."""
    sitting, seat = _seated(caller, performance)
    finished = past.finished_hand(sitting.table, performance.deal_number)
    hand = finished.game.hand
    return DealResult(
        name=sitting.sitters[seat].name,
        tricks=hand.tricks_won(seat.side),
        assisted=finished.assisted,
        is_you=performance.player_id == caller.player_id,
        won=[trick.winner.side is seat.side for trick in hand.tricks] if shows_cards else None,
        hand=HandRecord.of(hand) if shows_cards else None,
    )
