"""The caller's own name and data."""

import json
from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, Response
from pydantic import BaseModel

from whist.club import seating
from whist.club.attendance import Attendance
from whist.club.errors import NotFound
from whist.club.names import clean_name
from whist.club.setup import Mode
from whist.club.sitting import Sitting
from whist.server import limits
from whist.server.identity import Asking
from whist.server.requests import Body
from whist.store import personal, players, transfers

router = APIRouter(tags=["players"])


class NewName(Body):
    name: str


class Me(BaseModel):
    name: str


class Profile(Me):
    hidden: bool
    devices: int
    transfer_code_made: datetime | None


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


@router.get("/api/me/profile")
def profile(caller: Asking) -> Profile:
    """The caller's name, whether the host has hidden them, and the ways in to their record."""
    member = caller.enrol()
    with caller.club.database.read() as connection:
        hidden = players.is_hidden(connection, member.id)
        devices, made_at = transfers.access(connection, member.id)
    made = None if made_at is None else datetime.fromtimestamp(made_at, UTC)
    return Profile(name=member.name, hidden=hidden, devices=devices, transfer_code_made=made)


@router.get("/api/me/data", response_model=dict[str, list[dict[str, object]]])
def download_data(caller: Asking) -> Response:
    """All that is stored about the caller, by table, but for digests and the deals of unfinished hands."""
    member = caller.enrol()
    caller.spend(limits.DOWNLOADS)
    with caller.club.database.snapshot() as connection:
        data = personal.everything(connection, member.id)
    saved_as = {"Content-Disposition": 'attachment; filename="whist-club-data.json"'}
    return Response(json.dumps(data, ensure_ascii=False, default=str), 200, saved_as, "application/json")


@router.delete("/api/me", status_code=204)
def delete_me(caller: Asking) -> None:
    """Delete all that is stored about the caller. At a friends' table, a CPU player takes their seat."""
    member, club = caller.member, caller.club
    if member is None:
        return

    def vacated(attendance: Attendance) -> Sitting:
        sitting = attendance.sitting
        seat = sitting.seat_of(member.id)
        return seating.vacate(sitting, seat, attendance.now) if seat and len(sitting.sitters) > 1 else sitting

    with club.database.read() as connection:
        shared = personal.tables_of(connection, member.id, Mode.FRIENDS)
    for game_id in shared:
        with suppress(NotFound):
            club.tables.change(game_id, None, vacated)
    with club.database.write() as connection:
        personal.forget(connection, member.id)
    caller.set_cookie(None)
