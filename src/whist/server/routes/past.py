"""Finished hands: history, exports and links."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from whist.server.http import limits
from whist.server.http.identity import Asking, Named
from whist.server.http.router import api_router
from whist.service.past.carrying import CarriedPart, Carrying, Received
from whist.service.past.history import History, Past, PastHand
from whist.service.past.links import Link, Links, SharedDeal
from whist.service.play.view import GameView

_Cursor = Annotated[str | None, Query(pattern="^[a-z0-9]{1,40}$", description="An answer's `next`.")]
_PBN = "text/x-pbn"


def routes(past: Past, links: Links, carrying: Carrying) -> APIRouter:
    router = api_router("past hands")

    @router.get("/api/history")
    def past_games(caller: Asking, before: _Cursor = None) -> History:
        """The caller's games that have a finished hand, newest first, a page at a time."""
        return past.games(caller.member, before)

    @router.get("/api/games/{game_id}/hands/{number}")
    def past_hand(game_id: str, number: int, caller: Asking) -> PastHand:
        """A finished hand, by its `deal_number`. `chosen` has the plays that the caller made in person."""
        return past.hand(caller.member, game_id, number)

    @router.get(
        "/api/games/{game_id}/hands/{number}/pbn",
        response_class=Response,
        responses={200: {"content": {_PBN: {}}}},
    )
    def export(
        game_id: str, number: int, caller: Asking, extent: Literal["hand", "game"] = "hand"
    ) -> Response:
        """A finished hand as PBN, or all the finished hands of its game. Today's Daily is refused."""
        name, text = past.export(caller.member, game_id, number, extent)
        return Response(
            text, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=_PBN
        )

    @router.post("/api/games/{game_id}/hands/{number}/link")
    def make_link(game_id: str, number: int, caller: Asking) -> Link:
        """A link to a finished hand, the same each time. Its page is `/#/deal/TOKEN`. Not today's Daily."""
        return links.make(caller.spending(limits.CHANGES), game_id, number)

    @router.get("/api/links/{token}")
    def shared_deal(token: str, caller: Asking) -> SharedDeal:
        """Who has played the deal, and how they did. It shows no card to a caller who is yet to finish it."""
        return links.compare(caller.member, token)

    @router.post("/api/links/{token}/game")
    def play_shared_deal(token: str, caller: Asking) -> GameView:
        """The caller's one attempt, in the sharer's seat with their replies. Asking again returns to it."""
        return links.play(caller.enrol_for_game(), token)

    @router.post("/api/device-games")
    def take_in(part: CarriedPart, caller: Named) -> Received:
        """Part of a game that was played on a device. Its hands are counted once, and never ranked."""
        return carrying.receive(caller.enrol(limits.DEVICE_PARTS), part)

    return router
