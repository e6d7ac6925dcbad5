"""The caller's own name."""

from fastapi import APIRouter
from pydantic import BaseModel

from whist.club.names import clean_name
from whist.server import limits
from whist.server.identity import Asking
from whist.server.requests import Body
from whist.store import players

router = APIRouter(tags=["players"])


class NewName(Body):
    name: str


class Me(BaseModel):
    name: str


@router.get("/api/me")
def get_me(caller: Asking) -> Me:
    return Me(name=caller.enrol().name)


@router.put("/api/me")
def rename(asked: NewName, caller: Asking) -> Me:
    name, member = clean_name(asked.name), caller.enrol()
    caller.spend(limits.CHANGES)
    with caller.club.database.write() as connection:
        players.rename(connection, member.id, name)
    return Me(name=name)
