"""Links that let a friend play a finished deal."""

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.history.links import Link, SharedDeal
from whist.service.routes.router import Router
from whist.service.tables.view import GameView

router = Router("history")


@router("POST /api/games/{game_id}/hands/{number}/link")
def make_link(club: ServerClub, caller: HttpCaller, game_id: str, number: int) -> Link:
    """A link to a finished hand, the same each time. Its page is `/#/deal/TOKEN`. Not today's Daily."""
    return club.links.make(caller.rate_limited(rates.CHANGES), game_id, number)


@router("GET /api/links/{token}")
def shared_deal(club: ServerClub, caller: HttpCaller, token: str) -> SharedDeal:
    """Who has played the deal, and how they did. It shows no card to a caller who is yet to finish it."""
    return club.links.compare(caller.member, token)


@router("POST /api/links/{token}/game")
def play_shared_deal(club: ServerClub, caller: HttpCaller, token: str) -> GameView:
    """The caller's one attempt, in the sharer's seat with their replies. Asking again returns to it."""
    return club.links.play(caller.get_or_create(*rates.NEW_GAME), token)
