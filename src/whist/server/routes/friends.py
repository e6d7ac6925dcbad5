"""Gathering friends at a table."""

from fastapi import APIRouter, Response

from whist.server.http import limits, qr
from whist.server.http.identity import Asking
from whist.server.http.invitation import Invitation, invitation_to
from whist.server.http.router import api_router
from whist.service.competition.drives import Drives
from whist.service.members.circles import Circles
from whist.service.play.friends import FoundTable, Friends
from whist.service.play.requests import NewSetup, Removal, Saying, SeatChoice, SeatGiven, Swap, Watching
from whist.service.play.view import GameView


def routes(friends: Friends, drives: Drives, circles: Circles) -> APIRouter:
    router = api_router("friends")

    @router.get("/api/codes/{code}")
    def find_table(code: str, caller: Asking) -> FoundTable:
        """The table, drive or circle that has this short code."""
        with caller.trying_a_code():
            if drive_id := drives.find(code):
                return FoundTable(drive_id, "drive")
            if circle_id := circles.find(code):
                return FoundTable(circle_id, "circle")
            return friends.find(code)

    @router.post("/api/games/{game_id}/join")
    def join(game_id: str, caller: Asking, asked: SeatChoice | None = None) -> GameView:
        """Take a free seat at a waiting table, or move to one."""
        return friends.join(caller.enrol(limits.CHANGES), game_id, asked or SeatChoice())

    @router.put("/api/games/{game_id}/setup")
    def arrange(game_id: str, asked: NewSetup, caller: Asking) -> GameView:
        """The host changes the options given. Once play has begun, only `hints` and `clocks` can change."""
        return friends.arrange(caller.spending(limits.CHANGES), game_id, asked)

    @router.post("/api/games/{game_id}/start")
    def start(game_id: str, caller: Asking) -> GameView:
        """The host starts the game, and CPU players take the empty seats."""
        return friends.start(caller.member, game_id)

    @router.post("/api/games/{game_id}/watch")
    def watch(game_id: str, caller: Asking, asked: Watching | None = None) -> GameView:
        """Watch a friends' table, seeing no hidden card, and perhaps ask its host for a seat."""
        return friends.watch(caller.enrol(limits.CHANGES), game_id, asked or Watching())

    @router.post("/api/games/{game_id}/seats")
    def give_seat(game_id: str, asked: SeatGiven, caller: Asking) -> GameView:
        """The host frees a seat, or gives it to a watcher who has asked."""
        return friends.give_seat(caller.spending(limits.CHANGES), game_id, asked)

    @router.post("/api/games/{game_id}/swap")
    def swap(game_id: str, asked: Swap, caller: Asking) -> GameView:
        """Between games, the host has two seats change places."""
        return friends.swap(caller.spending(limits.CHANGES), game_id, asked)

    @router.post("/api/games/{game_id}/remove")
    def remove(game_id: str, asked: Removal, caller: Asking) -> GameView:
        """The host sends someone away for good."""
        return friends.remove(caller.spending(limits.CHANGES), game_id, asked)

    @router.post("/api/games/{game_id}/say")
    def say(game_id: str, asked: Saying, caller: Asking) -> GameView:
        """Say a set phrase, between hands."""
        return friends.say(caller.spending(limits.CHANGES), game_id, asked)

    @router.post("/api/games/{game_id}/leave")
    def leave(game_id: str, caller: Asking) -> GameView:
        """Free a seat at a waiting table. Once play has begun, a CPU player keeps it for the caller."""
        return friends.leave(caller.spending(limits.CHANGES), game_id)

    @router.get("/api/games/{game_id}/invitation")
    def invitation(game_id: str, caller: Asking) -> Invitation:
        """The link and short code that bring friends to this table."""
        return invitation_to(friends.code(caller.member, game_id), caller)

    @router.get(
        "/api/games/{game_id}/qr.svg", response_class=Response, responses={200: {"content": {qr.TYPE: {}}}}
    )
    def qr_code(game_id: str, caller: Asking) -> Response:
        """The invitation's link as a QR code."""
        return Response(qr.picture(invitation(game_id, caller).url), media_type=qr.TYPE)

    return router
