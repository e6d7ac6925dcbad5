"""The caller's own player."""

from whist.service import rates
from whist.service.club import Club
from whist.service.members.accounts import (
    Me,
    NewPortrait,
    me,
)
from whist.service.routes.router import Caller, Router

router = Router("members")


@router("GET /api/me")
def get_me(club: Club, caller: Caller) -> Me:
    return me(caller.get_or_create())


@router("PUT /api/me/portrait", checks_player=True)
def choose_portrait(club: Club, caller: Caller, body: NewPortrait) -> Me:
    member = caller.get_or_create(rates.CHANGES)
    club.portraits.update(member.id, portrait=body.portrait)
    return me(member._replace(portrait=body.portrait))
