"""Drives. The routes call them competitions."""

from fastapi import APIRouter, Response

from whist.server.http import limits
from whist.server.http.identity import Asking
from whist.server.http.invitation import Invitation, invitation_to
from whist.server.http.router import api_router
from whist.service.competition.drives import Drives, OwnDrives
from whist.service.competition.requests import Names, NewDrive, Pause, Person, Placing, Tricks
from whist.service.competition.view import DriveView, Sheet
from whist.service.members.circles import Circles

_CSV = "text/csv"


def routes(drives: Drives, circles: Circles) -> APIRouter:
    router = api_router("drives", "/api/competitions")

    @router.get("/{drive_id}")
    def get_drive(drive_id: str, caller: Asking, quiet: bool = False) -> DriveView:
        """The drive, which moves on if that is due. A `quiet` look is a big screen's, and is nobody's."""
        member = caller.spending(limits.DRIVE_LOOKS)
        return drives.look(None if quiet else member, drive_id)

    @router.post("")
    def new_drive(asked: NewDrive, caller: Asking, circle: str | None = None) -> DriveView:
        """Organise a drive, perhaps for one of the caller's circles. They play only after joining."""
        member = caller.enrol(limits.DRIVES)
        caller.spend_at_address(limits.GAMES_AT_ADDRESS)
        return drives.organise(member, asked, circles.open(member, circle).id if circle else None)

    @router.get("")
    def own_drives(caller: Asking) -> OwnDrives:
        """The caller's latest drives."""
        return drives.own(caller.member)

    @router.post("/{drive_id}/join")
    def join_drive(drive_id: str, caller: Asking) -> DriveView:
        """Take a place or, once play has begun, ask for one. With real cards, become a scorer."""
        return drives.join(caller.enrol(limits.CHANGES), drive_id)

    @router.post("/{drive_id}/leave")
    def leave_drive(drive_id: str, caller: Asking) -> DriveView:
        """Give up your place. Once play has begun, a CPU player has it from the next deal."""
        return drives.leave(caller.spending(limits.CHANGES), drive_id)

    @router.post("/{drive_id}/start")
    def start_drive(drive_id: str, caller: Asking) -> DriveView:
        """The organiser starts, and on phones CPU players fill the last table."""
        return drives.start(caller.spending(limits.CHANGES), drive_id)

    @router.post("/{drive_id}/pause")
    def pause_drive(drive_id: str, asked: Pause, caller: Asking) -> DriveView:
        """The organiser stops or resumes the dealing. Hands in play are finished."""
        return drives.pause(caller.spending(limits.CHANGES), drive_id, asked)

    @router.post("/{drive_id}/end")
    def end_drive(drive_id: str, caller: Asking) -> DriveView:
        """The organiser ends it early. Only the hands that every table has finished count."""
        return drives.end(caller.spending(limits.CHANGES), drive_id)

    @router.post("/{drive_id}/places")
    def give_place(drive_id: str, asked: Placing, caller: Asking) -> DriveView:
        """The organiser gives a scorecard to a latecomer or a CPU player. Before the start, two swap."""
        return drives.place(caller.spending(limits.CHANGES), drive_id, asked)

    @router.put("/{drive_id}/organiser")
    def hand_over(drive_id: str, asked: Person, caller: Asking) -> DriveView:
        """The organiser hands over the job."""
        return drives.hand_over(caller.spending(limits.CHANGES), drive_id, asked)

    @router.put("/{drive_id}/names")
    def name_players(drive_id: str, asked: Names, caller: Asking) -> DriveView:
        """The organiser lists those who play with real cards."""
        return drives.name_players(caller.spending(limits.CHANGES), drive_id, asked)

    @router.put("/{drive_id}/tricks")
    def enter_tricks(drive_id: str, asked: Tricks, caller: Asking) -> DriveView:
        """Write down a hand that was played with real cards, or correct it."""
        return drives.enter_tricks(caller.spending(limits.CHANGES), drive_id, asked)

    @router.get("/{drive_id}/sheet")
    def get_sheet(drive_id: str, caller: Asking) -> Sheet:
        """Each round's seats and tricks."""
        caller.spending(limits.DRIVE_LOOKS)
        return drives.sheet(drive_id)

    @router.get("/{drive_id}/results.csv", response_class=Response, responses={200: {"content": {_CSV: {}}}})
    def drive_results(drive_id: str, caller: Asking) -> Response:
        """The standings, with each hand's tricks."""
        caller.spending(limits.DRIVE_LOOKS)
        headers = {"Content-Disposition": 'attachment; filename="whist-drive.csv"'}
        return Response(drives.results(drive_id), media_type=_CSV, headers=headers)

    @router.get("/{drive_id}/invitation")
    def drive_invitation(drive_id: str, caller: Asking) -> Invitation:
        """The link, short code and QR code that bring people to this drive."""
        return invitation_to(drives.code(drive_id), caller)

    return router
