"""What an organiser and the players can do with a drive."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whist import WhistError
from whist.club.codes import plain_code
from whist.club.competition import organising
from whist.club.competition.drive import Drive, Fixture, Plan, Stage
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_name, clean_title
from whist.service.competition.requests import Names, NewDrive, Pause, Person, Placing, Tricks
from whist.service.competition.results import results_csv
from whist.service.competition.rounds import Rounds
from whist.service.competition.storage import Listed
from whist.service.competition.view import DriveView, Sheet, drive_view, sheet
from whist.service.play.games import WaitingDrive
from whist.service.storage import Overtaken

CODE_LENGTH = 7
"""One more than a table's, so that no code is both."""
MOST_LISTED = 30
_WAITING_SECONDS = 24 * 60 * 60


@dataclass
class ListedDrive:
    id: str
    name: str
    status: Stage
    made: datetime


@dataclass
class OwnDrives:
    drives: list[ListedDrive]


def listed(drive: Listed) -> ListedDrive:
    return ListedDrive(drive.id, drive.name, drive.stage, datetime.fromtimestamp(drive.created_at, UTC))


@dataclass(frozen=True)
class Drives:
    rounds: Rounds

    def organise(self, member: Member, asked: NewDrive, circle_id: str | None) -> DriveView:
        if asked.duplicate and asked.real_cards:
            raise WhistError("duplicate scoring needs the same deal at every table, so it is for phones")
        plan, tables = replace(Plan(**vars(asked)), name=clean_title(asked.name)), self.rounds.tables
        while True:
            names = tables.chance.token(10), tables.chance.code(CODE_LENGTH), tables.chance.token(32)
            drive, _ = organising.admit(Drive(*names, plan, member.id, tables.clock()), member)
            with suppress(Overtaken):
                self.rounds.store.create(drive, circle_id)
                return self.look(member, drive.id)

    def find(self, code: str) -> str | None:
        return self.rounds.store.with_code(plain_code(code))

    def own(self, member: Member | None) -> OwnDrives:
        return OwnDrives(
            list(map(listed, self.rounds.store.latest(member.id, MOST_LISTED) if member else []))
        )

    def waiting(self, member: Member | None) -> list[WaitingDrive]:
        since = self.rounds.tables.clock() - _WAITING_SECONDS
        found = self.rounds.store.latest(member.id, 2, live_since=since) if member else []
        return [WaitingDrive(each.id, each.name) for each in found]

    def look(self, member: Member | None, drive_id: str) -> DriveView:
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

    def enter_tricks(self, member: Member | None, drive_id: str, asked: Tricks) -> DriveView:
        figures = Fixture(asked.hand, asked.table), asked.NS, asked.EW, asked.reseat
        return self._change(member, drive_id, lambda d: organising.enter_tricks(d, id_of(member), *figures))

    def pause(self, member: Member | None, drive_id: str, asked: Pause) -> DriveView:
        now = self.rounds.tables.clock()
        return self._change(member, drive_id, lambda d: organising.pause(d, id_of(member), asked.paused, now))

    def start(self, member: Member | None, drive_id: str) -> DriveView:
        return self._direct(member, drive_id, organising.start)

    def end(self, member: Member | None, drive_id: str) -> DriveView:
        return self._direct(member, drive_id, organising.end)

    def name_players(self, member: Member | None, drive_id: str, asked: Names) -> DriveView:
        return self._direct(member, drive_id, lambda drive: organising.name_players(drive, _cleaned(asked)))

    def place(self, member: Member | None, drive_id: str, asked: Placing) -> DriveView:
        return self._direct(member, drive_id, lambda d: organising.give_card(d, asked.card, asked.person))

    def hand_over(self, member: Member | None, drive_id: str, asked: Person) -> DriveView:
        return self._direct(member, drive_id, lambda drive: organising.hand_over(drive, asked.person))

    def _direct(self, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive]) -> DriveView:
        return self._change(
            member, drive_id, lambda d: decide(organising.require_organiser(d, id_of(member)))
        )

    def _change(
        self, member: Member | None, drive_id: str, decide: Callable[[Drive], Drive] | None
    ) -> DriveView:
        return drive_view(self.rounds.change(drive_id, member, decide), id_of(member))


def _cleaned(asked: Names) -> list[str]:
    names = []
    for number, name in enumerate(asked.names, 1):
        try:
            names.append(clean_name(name))
        except WhistError as error:
            raise WhistError(f"name {number}: {error}") from None
    return names
