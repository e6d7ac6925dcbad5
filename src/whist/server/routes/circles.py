"""Private groups. Their boards are the leaderboards' routes, with `?circle=`."""

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.server.http.invitation import Invitation, invitation_to
from whist.service import rates
from whist.service.circles import CircleCode, CircleView, NewCircle, OwnCircles
from whist.service.routes.router import Router

router = Router("circles")


@router("POST /api/circles")
def new_circle(club: ServerClub, caller: HttpCaller, body: NewCircle) -> CircleView:
    """Make a circle, with the caller as its keeper."""
    return club.circles.make(caller.get_or_create(rates.CHANGES), body)


@router("GET /api/circles")
def own_circles(club: ServerClub, caller: HttpCaller) -> OwnCircles:
    """The caller's circles."""
    return club.circles.own(caller.member)


@router("GET /api/circles/{circle_id}")
def get_circle(club: ServerClub, caller: HttpCaller, circle_id: str, code: str = "") -> CircleView:
    """Its members and drives. Someone who is not in it, but has its `code`, gets only its name."""
    with caller.trying_a_code():
        return club.circles.refresh(caller.member, circle_id, code)


@router("POST /api/circles/{circle_id}/join")
def join_circle(club: ServerClub, caller: HttpCaller, circle_id: str, body: CircleCode) -> CircleView:
    """Join, with the code from its link."""
    with caller.trying_a_code():
        return club.circles.join(caller.get_or_create(rates.CHANGES), circle_id, body)


@router("DELETE /api/circles/{circle_id}/members/{number}")
def remove_member(club: ServerClub, caller: HttpCaller, circle_id: str, number: int) -> None:
    """Leave or, as the keeper, remove someone, which also changes the link."""
    club.circles.remove(caller.rate_limited(rates.CHANGES), circle_id, number)


@router("GET /api/circles/{circle_id}/invitation")
def circle_invitation(club: ServerClub, caller: HttpCaller, circle_id: str) -> Invitation:
    """The link, code and QR code that bring people into the circle."""
    return invitation_to(club.circles.open(caller.member, circle_id).code, caller)
