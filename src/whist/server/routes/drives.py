"""Drives. The routes call them competitions."""

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.server.http.invitation import Invitation, invitation_to
from whist.service import rates
from whist.service.drives.drives import OwnDrives
from whist.service.drives.requests import GivePlace, NewDrive, Pause, Person, TieWinners
from whist.service.drives.sheet import Sheet
from whist.service.drives.view import DriveView
from whist.service.routes.router import Download, Router

router = Router("drives")


@router("GET /api/competitions/{drive_id}")
def get_drive(club: ServerClub, caller: HttpCaller, drive_id: str, quiet: bool = False) -> DriveView:
    """The drive, which moves on if that is due. With `quiet`, it is a passer-by's view."""
    member = caller.rate_limited(rates.DRIVE_LOOKS)
    return club.drives.refresh(None if quiet else member, drive_id)


@router("POST /api/competitions")
def new_drive(club: ServerClub, caller: HttpCaller, body: NewDrive, circle: str | None = None) -> DriveView:
    """Organise a drive, perhaps for one of the caller's circles. They play only after joining."""
    member = caller.get_or_create(rates.DRIVES, rates.GAMES_AT_ADDRESS)
    return club.drives.organise(member, body, club.circles.open(member, circle).id if circle else None)


@router("GET /api/competitions")
def own_drives(club: ServerClub, caller: HttpCaller) -> OwnDrives:
    """The caller's latest drives."""
    return club.drives.own(caller.member)


@router("POST /api/competitions/{drive_id}/join")
def join_drive(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """Take a place or, once play has begun, ask for one. With real cards, ask to keep score."""
    return club.drives.join(caller.get_or_create(rates.CHANGES), drive_id)


@router("POST /api/competitions/{drive_id}/leave")
def leave_drive(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """Give up your place. Once play has begun, a CPU player has it from the next deal."""
    return club.drives.leave(caller.rate_limited(rates.CHANGES), drive_id)


@router("POST /api/competitions/{drive_id}/start")
def start_drive(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """The organiser starts, and on phones CPU players fill the last table."""
    return club.drives.start(caller.rate_limited(rates.CHANGES), drive_id)


@router("POST /api/competitions/{drive_id}/pause")
def pause_drive(club: ServerClub, caller: HttpCaller, drive_id: str, body: Pause) -> DriveView:
    """The organiser stops or resumes the dealing, or with real cards the entering of scores."""
    return club.drives.pause(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("POST /api/competitions/{drive_id}/end")
def end_drive(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """The organiser ends it early. Only the hands that every table has finished count."""
    return club.drives.end(caller.rate_limited(rates.CHANGES), drive_id)


@router("POST /api/competitions/{drive_id}/places")
def give_place(club: ServerClub, caller: HttpCaller, drive_id: str, body: GivePlace) -> DriveView:
    """The organiser gives a place to a latecomer or a CPU player. Before the start, two swap."""
    return club.drives.give_place(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("PUT /api/competitions/{drive_id}/organiser")
def hand_over(club: ServerClub, caller: HttpCaller, drive_id: str, body: Person) -> DriveView:
    """The organiser hands over the job."""
    return club.drives.hand_over(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("DELETE /api/competitions/{drive_id}/people/{number}")
def remove_person(club: ServerClub, caller: HttpCaller, drive_id: str, number: int) -> DriveView:
    """The organiser removes a scorer or a player, or turns away someone who is asking."""
    return club.drives.remove(caller.rate_limited(rates.CHANGES), drive_id, number)


@router("POST /api/competitions/{drive_id}/reopen")
def reopen_drive(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """The organiser undoes the end of a drive."""
    return club.drives.reopen(caller.rate_limited(rates.CHANGES), drive_id)


@router("POST /api/competitions/{drive_id}/ties")
def settle_tie(club: ServerClub, caller: HttpCaller, drive_id: str, body: TieWinners) -> DriveView:
    """The organiser puts some of those who share a place above the rest. With none, all ties are shared."""
    return club.drives.settle_tie(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("GET /api/competitions/{drive_id}/sheet")
def get_sheet(club: ServerClub, caller: HttpCaller, drive_id: str) -> Sheet:
    """Each round's seats and tricks."""
    caller.rate_limited(rates.DRIVE_LOOKS)
    return club.drives.sheet(drive_id)


@router("GET /api/competitions/{drive_id}/results.csv")
def drive_results(club: ServerClub, caller: HttpCaller, drive_id: str) -> Download:
    """The standings, with each hand's tricks."""
    caller.rate_limited(rates.DRIVE_LOOKS)
    return Download(*club.drives.results(drive_id), "text/csv")


@router("GET /api/competitions/{drive_id}/invitation")
def drive_invitation(club: ServerClub, caller: HttpCaller, drive_id: str) -> Invitation:
    """The link, short code and QR code that bring people to this drive."""
    return invitation_to(club.drives.code(drive_id), caller)
