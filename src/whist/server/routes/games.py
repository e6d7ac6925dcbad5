"""Starting, finding and playing games."""

from functools import partial

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from whist import Card, Rules
from whist.club import moves
from whist.club.setup import Mode, Setup
from whist.club.table import Status
from whist.server import limits
from whist.server.identity import Asking, Caller
from whist.server.requests import AtVersion, NewGame, Play
from whist.server.tables import Move
from whist.server.views import GameView, view_for
from whist.store import games

router = APIRouter(tags=["games"])


class CurrentGames(BaseModel):
    solo: GameView | None
    friends: GameView | None


@router.post("/api/games")
def new_game(asked: NewGame, caller: Asking) -> GameView:
    """Sit down at a new table. A solo game takes the last one's place as the game to continue.

    Asking again for today's Daily, or for an unfinished earlier one, returns the same game.
    """
    member, tables, mode = caller.enrol_for_game(), caller.club.tables, Mode(asked.mode)
    if mode is Mode.DAILY:
        return view_for(caller.club.daily.begin(tables, member, asked.day), member)
    partner_level = asked.partner_level if mode is Mode.SOLO else None
    setup = Setup(mode, asked.rules.over(Rules()), asked.level, partner_level or asked.level, asked.rubber)
    return view_for(tables.open(tables.prepare(member, setup)), member)


@router.get("/api/games/current")
def current_games(caller: Asking) -> CurrentGames:
    """The caller's latest solo game, and their latest friends' table unless its play is over."""
    caller.renew_cookie()
    solo, friends = _latest(caller, Mode.SOLO), _latest(caller, Mode.FRIENDS)
    if friends and friends.status is Status.GAME_OVER and (not friends.rubber or friends.rubber.winner):
        friends = None
    return CurrentGames(solo=solo, friends=friends)


@router.get("/api/games/{game_id}")
def get_game(game_id: str, caller: Asking) -> GameView:
    """The caller's view. Without a seat, only a waiting table can be seen."""
    return view_for(caller.club.tables.look(game_id, caller.member), caller.member)


@router.post("/api/games/{game_id}/plays")
async def play(game_id: str, asked: Play, caller: Asking) -> GameView:
    """Play a card. Sent twice, it plays once and succeeds twice."""
    move = partial(moves.play, version=asked.version, card=Card.parse(asked.card))
    return await _move(caller, game_id, move)


@router.post("/api/games/{game_id}/claim")
async def claim(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
    """Claim the remaining tricks, when the view says `can_claim`."""
    return await _move(caller, game_id, partial(moves.claim, version=asked.version))


@router.post("/api/games/{game_id}/undo")
async def undo(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
    """Go back to the caller's previous decision, when the view says `can_undo`."""
    await run_in_threadpool(caller.spend, limits.CHANGES)
    return await _move(caller, game_id, partial(moves.undo, version=asked.version))


@router.post("/api/games/{game_id}/next-hand")
async def next_hand(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
    """Be ready for the next deal. Any version since the hand ended will do."""
    return await _move(caller, game_id, partial(moves.next_hand, version=asked.version))


@router.post("/api/games/{game_id}/rematch")
async def rematch(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
    """Be ready for another game in the same seats, or for the rubber's next."""
    return await _move(caller, game_id, partial(moves.rematch, version=asked.version))


async def _move(caller: Caller, game_id: str, move: Move) -> GameView:
    def moved() -> GameView:
        return view_for(caller.club.tables.move(game_id, caller.member, move), caller.member)

    # SQLite has no network to wait for. In a thread, each of its calls would hand over the interpreter's
    # lock, and on a busy server that costs more than the move itself.
    return moved() if caller.club.database.is_sqlite else await run_in_threadpool(moved)


def _latest(caller: Caller, mode: Mode) -> GameView | None:
    if caller.member is None:
        return None
    with caller.club.database.read() as connection:
        game_id = games.latest(connection, caller.member.id, mode)
    if game_id is None:
        return None
    # Seeing a table listed is not being present at it.
    tables = caller.club.tables
    return view_for(tables.attend(tables.load(game_id)), caller.member)
