"""Private groups. Their boards are the leaderboards' routes, with `?circle=`."""

from fastapi import APIRouter

from whist.server.http import limits
from whist.server.http.identity import Asking
from whist.server.http.invitation import Invitation, invitation_to
from whist.server.http.router import api_router
from whist.service.members.circles import CircleCode, Circles, CircleView, NewCircle, OwnCircles


def routes(circles: Circles) -> APIRouter:
    router = api_router("circles", "/api/circles")

    @router.post("")
    def new_circle(asked: NewCircle, caller: Asking) -> CircleView:
        """Make a circle, with the caller as its keeper."""
        return circles.make(caller.enrol(limits.CHANGES), asked)

    @router.get("")
    def own_circles(caller: Asking) -> OwnCircles:
        """The caller's circles."""
        return circles.own(caller.member)

    @router.get("/{circle_id}")
    def get_circle(circle_id: str, caller: Asking, code: str = "") -> CircleView:
        """Its members and drives. Someone who is not in it, but has its `code`, gets only its name."""
        with caller.trying_a_code():
            return circles.look(caller.member, circle_id, code)

    @router.post("/{circle_id}/join")
    def join_circle(circle_id: str, asked: CircleCode, caller: Asking) -> CircleView:
        """Join, with the code from its link."""
        with caller.trying_a_code():
            return circles.join(caller.enrol(limits.CHANGES), circle_id, asked)

    @router.delete("/{circle_id}/members/{number}", status_code=204)
    def remove_member(circle_id: str, number: int, caller: Asking) -> None:
        """Leave or, as the keeper, remove someone, which also changes the link."""
        circles.remove(caller.spending(limits.CHANGES), circle_id, number)

    @router.get("/{circle_id}/invitation")
    def circle_invitation(circle_id: str, caller: Asking) -> Invitation:
        """The link, code and QR code that bring people into the circle."""
        return invitation_to(circles.open(caller.member, circle_id).code, caller)

    return router
