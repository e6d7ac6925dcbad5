"""Starting, finding and playing games."""

from dataclasses import replace

from fastapi import APIRouter, Request

from whist.club.table import moves
from whist.server.http import limits
from whist.server.http.identity import Asking, Caller
from whist.server.http.router import api_router
from whist.server.threads import Threads
from whist.service.competition.drives import Drives
from whist.service.members.accounts import Accounts
from whist.service.play.games import CurrentGames, Games
from whist.service.play.requests import AtVersion, NewGame, NewPractice, Play
from whist.service.play.view import GameView


def routes(games: Games, drives: Drives, accounts: Accounts, threads: Threads) -> APIRouter:
    router = api_router("games")

    @router.post("/api/games/{game_id}/plays")
    async def play(game_id: str, asked: Play, request: Request) -> GameView:
        """Play a card. Sent twice, it plays once and succeeds twice."""
        caller = Caller(request)  # A dependency is too dear for the commonest request.
        return await threads.promptly(lambda: games.play(caller.member, game_id, asked))

    @router.post("/api/games/{game_id}/claim")
    async def claim(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
        """Claim the remaining tricks, when the view says `can_claim`."""
        return await threads.promptly(lambda: games.move(caller.member, game_id, asked, moves.claim))

    @router.post("/api/games/{game_id}/undo")
    def undo(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
        """Go back to the caller's previous decision, when the view says `can_undo`."""
        return games.move(caller.spending(limits.CHANGES), game_id, asked, moves.undo)

    @router.post("/api/games/{game_id}/next-hand")
    async def next_hand(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
        """Be ready for the next deal. Any version since the hand ended will do."""
        return await threads.promptly(lambda: games.move(caller.member, game_id, asked, moves.next_hand))

    @router.post("/api/games/{game_id}/rematch")
    async def rematch(game_id: str, asked: AtVersion, caller: Asking) -> GameView:
        """Be ready for another game in the same seats, or for the rubber's next."""
        return await threads.promptly(lambda: games.move(caller.member, game_id, asked, moves.rematch))

    @router.post("/api/games")
    async def new_game(asked: NewGame, caller: Asking) -> GameView:
        """Sit down at a new table. Today's Daily, or an unfinished one, is always the same game."""
        member = await threads.promptly(caller.enrol_for_game)
        return await threads.promptly(lambda: games.begin(member, asked))

    @router.post("/api/practice")
    def new_practice(asked: NewPractice, caller: Asking) -> GameView:
        """Sit down to one unranked hand. It leaves the game to continue as it is."""
        return games.practise(caller.enrol_for_game(), asked)

    @router.get("/api/games/current")
    def current_games(caller: Asking) -> CurrentGames:
        """The solo game last played, the latest friends' table that is still in play, and all that waits."""
        caller.renew_cookie()
        current = games.current(caller.member, signed_out=caller.is_signed_out)
        settings = accounts.settings(caller.member) if caller.member else None
        return replace(current, drives=drives.waiting(caller.member), settings=settings)

    @router.get("/api/games/{game_id}")
    def get_game(game_id: str, caller: Asking, quiet: bool = False) -> GameView:
        """The caller's view. Without a seat, only a waiting table can be seen.

        It brings back someone who has left a friends' table, unless it is `quiet`.
        """
        return games.look(caller.member, game_id, quiet=quiet)

    return router
