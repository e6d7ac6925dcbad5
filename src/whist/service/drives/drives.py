"""What an organiser and the players can do with a drive."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whist import WhistError
from whist.club.codes import plain_code
from whist.club.drives import organising
from whist.club.drives.drive import Drive, DriveStatus, Fixture, Plan
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_name, clean_title
from whist.service.drives.requests import GivePlace, Names, NewDrive, Pause, Person, Tricks
from whist.service.drives.results import results_csv
from whist.service.drives.rounds import Rounds
from whist.service.drives.storage import DriveStore, Listed
from whist.service.drives.view import DriveView, Sheet, drive_view, sheet
from whist.service.ports import Clock, Randomness
from whist.service.storage import VersionConflict
from whist.service.tables.games import WaitingDrive

CODE_LENGTH = 7
"""One more than a table's, so that no code is both."""
MOST_LISTED = 30
_WAITING_SECONDS = 24 * 60 * 60


@dataclass
class ListedDrive:
    id: str
    name: str
    status: DriveStatus
    made: datetime


@dataclass
class OwnDrives:
    drives: list[ListedDrive]


def listed(drive: Listed) -> ListedDrive:
    return ListedDrive(drive.id, drive.name, drive.stage, datetime.fromtimestamp(drive.created_at, UTC))


@dataclass(frozen=True)
class Drives:
    rounds: Rounds
    store: DriveStore
    clock: Clock
    randomness: Randomness

    def organise(self, member: Member, request: NewDrive, circle_id: str | None) -> DriveView:
        if request.duplicate and request.real_cards:
            raise WhistError("duplicate scoring needs the same deal at every table, so it is for phones")
        plan = replace(Plan(**vars(request)), name=clean_title(request.name))
        while True:
            names = self.randomness.token(10), self.randomness.code(CODE_LENGTH), self.randomness.token(32)
            drive, _ = organising.admit(Drive(*names, plan, member.id, self.clock()), member)
            with suppress(VersionConflict):
                self.store.create(drive, circle_id)
                return self.refresh(member, drive.id)

    def find(self, code: str) -> str | None:
        return self.store.with_code(plain_code(code))

    def own(self, member: Member | None) -> OwnDrives:
        return OwnDrives(list(map(listed, self.store.latest(member.id, MOST_LISTED) if member else [])))

    def waiting(self, member: Member | None) -> list[WaitingDrive]:
        since = self.clock() - _WAITING_SECONDS
        found = self.store.latest(member.id, 2, live_since=since) if member else []
        return [WaitingDrive(each.id, each.name) for each in found]

    def refresh(self, member: Member | None, drive_id: str) -> DriveView:
        return self._change(member, drive_id, None)

    def code(self, drive_id: str) -> str:
        return self.rounds.load(drive_id).code

    def sheet(self, drive_id: str) -> Sheet:
        return sheet(self.rounds.change(drive_id, None).drive)

    def results(self, drive_id: str) -> str:
        return results_csv(self.rounds.change(drive_id, None).drive)

    def join(self, member: Member, drive_id: str) -> DriveView:
        return self._change(member, drive_id, lambda drive: organising.join(drive, member))

    def leave(self, member: Member | None, drive_id: str) -> DriveView:
        return self._change(member, drive_id, lambda drive: organising.leave(drive, id_of(member)))

    def enter_tricks(self, member: Member | None, drive_id: str, request: Tricks) -> DriveView:
        figures = Fixture(request.hand, request.table), request.NS, request.EW, request.reseat
        return self._change(member, drive_id, lambda d: organising.enter_tricks(d, id_of(member), *figures))

    def pause(self, member: Member | None, drive_id: str, request: Pause) -> DriveView:
        now = self.clock()
        return self._change(
            member, drive_id, lambda d: organising.pause(d, id_of(member), request.paused, now)
        )

    def start(self, member: Member | None, drive_id: str) -> DriveView:
        return self._direct(member, drive_id, organising.start)

    def end(self, member: Member | None, drive_id: str) -> DriveView:
        return self._direct(member, drive_id, organising.end)

    def name_players(self, member: Member | None, drive_id: str, request: Names) -> DriveView:
        return self._direct(member, drive_id, lambda drive: organising.name_players(drive, _cleaned(request)))

    def place(self, member: Member | None, drive_id: str, request: GivePlace) -> DriveView:
        return self._direct(member, drive_id, lambda d: organising.give_card(d, request.card, request.person))

    def hand_over(self, member: Member | None, drive_id: str, request: Person) -> DriveView:
        return self._direct(member, drive_id, lambda drive: organising.hand_over(drive, request.person))

    def _direct(self, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive]) -> DriveView:
        return self._change(
            member, drive_id, lambda d: decide(organising.require_organiser(d, id_of(member)))
        )

    def _change(
        self, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive] | None
    ) -> DriveView:
        return drive_view(self.rounds.change(drive_id, member, decide), id_of(member))


def _cleaned(request: Names) -> list[str]:
    names = []
    for number, name in enumerate(request.names, 1):
        try:
            names.append(clean_name(name))
        except WhistError as error:
            raise WhistError(f"name {number}: {error}") from None
    return names
