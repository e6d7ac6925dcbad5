"""What a device sends to its club, and fetches from it."""

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.learning.marks import SomeMarks
from whist.service.routes.router import Router
from whist.service.sync import DeviceGamePart, SyncedVersion

router = Router("sync")


@router("POST /api/device-games", checks_player=True)
def add_game(club: ServerClub, caller: HttpCaller, body: DeviceGamePart) -> SyncedVersion:
    """Part of a game that was played on a device. Its hands are counted once, and never ranked."""
    return club.sync.receive(caller.get_or_create(rates.SYNCS), body)


@router("GET /api/learning/marks", checks_player=True)
def get_marks(club: ServerClub, caller: HttpCaller) -> SomeMarks:
    """All the caller's progress, for a device to go on from."""
    return club.marks.everything(caller.member)


@router("POST /api/learning/marks", checks_player=True)
def add_marks(club: ServerClub, caller: HttpCaller, body: SomeMarks) -> None:
    """Progress that was made on a device. A mark that the caller has already is left as it is."""
    club.marks.merge(caller.get_or_create(rates.SYNCS), body)
