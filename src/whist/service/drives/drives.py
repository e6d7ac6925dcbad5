"""Planning and finding drives, and what an organiser and the players can do in any drive."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whist import Suit, Trumps, WhistError
from whist.club.codes import plain_code
from whist.club.drives import competitors, organising, participants
from whist.club.drives.drive import Drive, DriveStatus, Plan
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_title
from whist.service.drives.requests import GivePlace, NewDrive, Pause, Person, TieWinners
from whist.service.drives.results import results_csv, results_file_name
from whist.service.drives.rounds import Rounds
from whist.service.drives.sheet import Sheet, sheet
from whist.service.drives.storage import DriveStore, DriveSummary
from whist.service.drives.view import DriveView, drive_view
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


def listed(drive: DriveSummary) -> ListedDrive:
    return ListedDrive(drive.id, drive.name, drive.status, datetime.fromtimestamp(drive.created_at, UTC))


def as_organiser(
    rounds: Rounds, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive]
) -> DriveView:
    """Make a change that only the organiser may, and return their view."""

    def decided(drive: Drive) -> Drive:
        organising.require_organiser(drive, id_of(member))
        return decide(drive)

    return drive_view(rounds.change(drive_id, [id_of(member)], decided), id_of(member))


@dataclass(frozen=True)
class Drives:
    rounds: Rounds
    store: DriveStore
    clock: Clock
    randomness: Randomness

    def organise(self, member: Member, request: NewDrive, circle_id: str | None) -> DriveView:
        if request.duplicate and request.real_cards:
            raise WhistError("duplicate scoring needs the same deal at every table, so it is for phones")
        order = _checked_order(request.trumps, request.trump_order)
        plan = replace(Plan(**vars(request)), name=clean_title(request.name), trump_order=order)
        while True:
            names = self.randomness.token(10), self.randomness.code(CODE_LENGTH), self.randomness.token(32)
            drive = participants.with_organiser(Drive(*names, plan, None, self.clock()), member)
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
        return [WaitingDrive(each.id, each.name, each.status is DriveStatus.PLAYING) for each in found]

    def refresh(self, member: Member | None, drive_id: str) -> DriveView:
        return self._change(member, drive_id, None)

    def code(self, drive_id: str) -> str:
        return self.rounds.load(drive_id).code

    def sheet(self, drive_id: str) -> Sheet:
        return sheet(self.rounds.change(drive_id).drive)

    def results(self, drive_id: str) -> tuple[str, str]:
        """The CSV file's name and its text."""
        drive = self.rounds.change(drive_id).drive
        return results_file_name(drive), results_csv(drive)

    def join(self, member: Member, drive_id: str) -> DriveView:
        return self._change(member, drive_id, lambda drive: participants.join(drive, member))

    def leave(self, member: Member | None, drive_id: str) -> DriveView:
        return self._change(member, drive_id, lambda drive: participants.leave(drive, id_of(member)))

    def pause(self, member: Member | None, drive_id: str, request: Pause) -> DriveView:
        now = self.clock()
        return self._change(
            member, drive_id, lambda d: organising.pause(d, id_of(member), request.paused, now)
        )

    def start(self, member: Member | None, drive_id: str) -> DriveView:
        return as_organiser(self.rounds, member, drive_id, lambda d: organising.start(d, self.clock()))

    def end(self, member: Member | None, drive_id: str) -> DriveView:
        return as_organiser(self.rounds, member, drive_id, organising.end)

    def reopen(self, member: Member | None, drive_id: str) -> DriveView:
        return as_organiser(self.rounds, member, drive_id, lambda d: organising.reopen(d, self.clock()))

    def settle_tie(self, member: Member | None, drive_id: str, request: TieWinners) -> DriveView:
        return as_organiser(
            self.rounds, member, drive_id, lambda d: organising.settle_tie(d, request.winners)
        )

    def give_place(self, member: Member | None, drive_id: str, request: GivePlace) -> DriveView:
        def given(drive: Drive) -> Drive:
            holders = drive.latest_holders
            if drive.plan.real_cards and request.person is None and request.card < len(holders):
                return competitors.leave(drive, holders[request.card], this_round=False)
            return participants.give_card(drive, request.card, request.person)

        return as_organiser(self.rounds, member, drive_id, given)

    def remove(self, member: Member | None, drive_id: str, number: int) -> DriveView:
        return as_organiser(self.rounds, member, drive_id, lambda d: participants.remove(d, number))

    def hand_over(self, member: Member | None, drive_id: str, request: Person) -> DriveView:
        return as_organiser(
            self.rounds, member, drive_id, lambda d: participants.hand_over(d, request.person)
        )

    def _change(
        self, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive] | None
    ) -> DriveView:
        return drive_view(self.rounds.change(drive_id, [id_of(member)], decide), id_of(member))


def _checked_order(trumps: Trumps, order: Sequence[Suit | None]) -> tuple[Suit | None, ...]:
    if order and trumps not in (Trumps.ALTERNATE, Trumps.ALTERNATE_NO_TRUMPS):
        raise WhistError("an order of trumps is for a drive in which the suits are trumps in turn")
    wanted = {*Suit, None} if trumps is Trumps.ALTERNATE_NO_TRUMPS else set(Suit)
    if order and (set(order) != wanted or len(order) != len(wanted)):
        raise WhistError(f"the order of trumps needs each suit once{', and null once' * (None in wanted)}")
    return tuple(order)
