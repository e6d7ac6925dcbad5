"""Gathering friends at a table."""

from dataclasses import replace
from io import BytesIO

from fastapi import APIRouter, Response
from pydantic import BaseModel

from whist.club import seating
from whist.club.attendance import Attendance
from whist.club.errors import NotAllowed, NotFound
from whist.club.setup import Mode
from whist.club.sitting import Sitting
from whist.club.table import Status
from whist.server import limits
from whist.server.identity import Asking
from whist.server.requests import NewSetup, SeatChoice
from whist.server.tables import seat_at
from whist.server.views import GameView, view_for
from whist.store import games

router = APIRouter(tags=["friends"])


class FoundTable(BaseModel):
    id: str


class Invitation(BaseModel):
    url: str
    code: str
    reachable: bool
    """False if the link works only on the machine that runs the server."""


@router.get("/api/codes/{code}")
def find_table(code: str, caller: Asking) -> FoundTable:
    """The table that has this short code."""
    caller.club.limits.check(limits.WRONG_CODES, caller.address)
    with caller.club.database.read() as connection:
        game_id = games.with_code(connection, seating.plain_code(code))
    if game_id is None:
        caller.club.limits.spend(limits.WRONG_CODES, caller.address)
        raise NotFound("no table has that code")
    return FoundTable(id=game_id)


@router.post("/api/games/{game_id}/join")
def join(game_id: str, caller: Asking, asked: SeatChoice | None = None) -> GameView:
    """Take a free seat at a waiting table, or move to one."""
    tables = caller.club.tables
    _require_friends(tables.load(game_id))
    member, seat = caller.enrol(), asked.seat if asked else None
    caller.spend(limits.CHANGES)
    joined = tables.change(
        game_id, member, lambda at: seating.join(at.sitting, tables.sitter(member), seat, at.now)
    )
    return view_for(joined, member)


@router.put("/api/games/{game_id}/setup")
def arrange(game_id: str, asked: NewSetup, caller: Asking) -> GameView:
    """The host changes the options of a waiting table. Those left out stay as they are."""

    def arranged(attendance: Attendance) -> Sitting:
        old = attendance.sitting.table.setup
        rubber = old.rubber if asked.rubber is None else asked.rubber
        new = replace(old, level=asked.level or old.level, rules=asked.rules.over(old.rules), rubber=rubber)
        return seating.rearrange(attendance, seat_at(attendance.sitting, caller.member), new)

    caller.spend(limits.CHANGES)
    return view_for(caller.club.tables.change(game_id, caller.member, arranged), caller.member)


@router.post("/api/games/{game_id}/start")
def start(game_id: str, caller: Asking) -> GameView:
    """The host starts the game, and CPU players take the empty seats."""

    def started(attendance: Attendance) -> Sitting:
        sitting = attendance.sitting
        seating.require_host(attendance, seat_at(sitting, caller.member))
        return caller.club.tables.dealt(sitting) if sitting.table.status is Status.WAITING else sitting

    return view_for(caller.club.tables.change(game_id, caller.member, started), caller.member)


@router.post("/api/games/{game_id}/leave")
def leave(game_id: str, caller: Asking) -> GameView:
    """Free a seat at a waiting table. Once play has begun, a CPU player keeps it until the caller returns."""

    def left(attendance: Attendance) -> Sitting:
        sitting = _require_friends(attendance.sitting)
        seat = seat_at(sitting, caller.member)
        waiting = sitting.table.status is Status.WAITING
        return seating.vacate(sitting, seat, attendance.now) if waiting else sitting

    tables, member = caller.club.tables, caller.member
    caller.spend(limits.CHANGES)
    attendance = tables.change(game_id, member, left)
    if member and attendance.sitting.seat_of(member.id):
        attendance = tables.see_off(game_id, member, grace=None)
    return view_for(attendance, member)


@router.get("/api/games/{game_id}/invitation")
def invitation(game_id: str, caller: Asking) -> Invitation:
    """The link and short code that bring friends to this table."""
    code = _require_friends(caller.club.tables.look(game_id, caller.member).sitting).code
    if code is None:
        raise NotFound("this table's code has expired")
    origin, reachable = caller.origin
    return Invitation(url=f"{origin}/#/join/{code}", code=code, reachable=reachable)


@router.get(
    "/api/games/{game_id}/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
def qr_code(game_id: str, caller: Asking) -> Response:
    """The invitation's link as a QR code."""
    import segno

    picture = BytesIO()
    segno.make_qr(invitation(game_id, caller).url).save(picture, kind="svg", omitsize=True, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _require_friends(sitting: Sitting) -> Sitting:
    if sitting.table.setup.mode is not Mode.FRIENDS:
        raise NotAllowed("this is not a table for friends")
    return sitting
