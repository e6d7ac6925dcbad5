"""What only a drive with real cards has: typed names, scorers and entered scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from whist import WhistError
from whist.club.drives import competitors, entries, organising, participants
from whist.club.drives.drive import Drive, Fixture
from whist.club.drives.name_lists import NameList, read_names
from whist.club.drives.name_words import visible
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_name
from whist.service.drives.drives import as_organiser
from whist.service.drives.requests import (
    UNSTATED,
    CompetitorName,
    FromRound,
    GoBack,
    Latecomers,
    Names,
    OneScore,
    PastedNames,
    Person,
    Tricks,
)
from whist.service.drives.rounds import Rounds
from whist.service.drives.sheet import EnteredScores, entered_scores
from whist.service.drives.view import DriveView, drive_view
from whist.service.ports import Clock


@dataclass(frozen=True)
class RealCards:
    rounds: Rounds
    clock: Clock

    def preview_names(self, member: Member | None, drive_id: str, request: PastedNames) -> NameList:
        organising.require_organiser(self.rounds.load(drive_id), id_of(member))
        return read_names(request.text)

    def list_names(self, member: Member | None, drive_id: str, request: Names) -> DriveView:
        return as_organiser(
            self.rounds, member, drive_id, lambda d: competitors.list_names(d, _cleaned(request.names))
        )

    def add(self, member: Member | None, drive_id: str, request: Latecomers) -> DriveView:
        def added(drive: Drive) -> Drive:
            if not request.names:
                raise WhistError("give the name of the person to add")
            return competitors.add(drive, _cleaned(request.names), this_round=request.this_round)

        return as_organiser(self.rounds, member, drive_id, added)

    def rename(self, member: Member | None, drive_id: str, number: int, request: CompetitorName) -> DriveView:
        name = clean_name(visible(request.name))
        return as_organiser(self.rounds, member, drive_id, lambda d: competitors.rename(d, number, name))

    def substitute(
        self, member: Member | None, drive_id: str, number: int, request: CompetitorName
    ) -> DriveView:
        name = clean_name(visible(request.name))
        return as_organiser(self.rounds, member, drive_id, lambda d: competitors.substitute(d, number, name))

    def leave(self, member: Member | None, drive_id: str, number: int, request: FromRound) -> DriveView:
        return as_organiser(
            self.rounds,
            member,
            drive_id,
            lambda d: competitors.leave(d, number, this_round=request.this_round),
        )

    def come_back(self, member: Member | None, drive_id: str, number: int, request: FromRound) -> DriveView:
        return as_organiser(
            self.rounds,
            member,
            drive_id,
            lambda d: competitors.come_back(d, number, this_round=request.this_round),
        )

    def admit_scorer(self, member: Member | None, drive_id: str, request: Person) -> DriveView:
        return as_organiser(
            self.rounds, member, drive_id, lambda d: participants.admit_scorer(d, request.person)
        )

    def scores(self, member: Member | None, drive_id: str) -> EnteredScores:
        drive = self.rounds.load(drive_id)
        return entered_scores(drive, entries.require_scorer(drive, id_of(member)))

    def enter(self, member: Member | None, drive_id: str, request: Tricks) -> DriveView:
        fixture, ns, ew = Fixture(request.hand, request.table), request.NS, request.EW

        def entered(drive: Drive) -> Drive:
            scorer = entries.require_scorer(drive, id_of(member))
            if ns + ew != 13:
                raise WhistError(f"{ns} and {ew} make {ns + ew}, and a hand has 13 tricks")
            entries.require_seated(drive, fixture, request.cards)
            if request.was is not UNSTATED and drive.tricks.get(fixture) != ns:
                entries.require_unchanged(drive, fixture, request.was)
            drive = entries.enter(drive, scorer, fixture, ns, self.clock())
            was_last_round = drive.plan.round_of(fixture.hand) == len(drive.rounds) - 1
            return drive.reseated() if request.reseat and was_last_round and drive.may_reseat else drive

        return drive_view(self.rounds.change(drive_id, [id_of(member)], entered), id_of(member))

    def clear(self, member: Member | None, drive_id: str, request: OneScore) -> DriveView:
        fixture = Fixture(request.hand, request.table)

        def cleared(drive: Drive) -> Drive:
            organiser = entries.require_scorer(drive, id_of(member))
            entries.require_seated(drive, fixture)
            if request.was is not UNSTATED and fixture in drive.tricks:
                entries.require_unchanged(drive, fixture, request.was)
            return entries.clear(drive, organiser, fixture, self.clock())

        return as_organiser(self.rounds, member, drive_id, cleared)

    def go_back(self, member: Member | None, drive_id: str, request: GoBack) -> DriveView:
        def gone_back(drive: Drive) -> Drive:
            return entries.go_back(
                drive, entries.require_scorer(drive, id_of(member)), request.round, self.clock()
            )

        return as_organiser(self.rounds, member, drive_id, gone_back)

    def go_on(self, member: Member | None, drive_id: str) -> DriveView:
        return as_organiser(self.rounds, member, drive_id, organising.go_on)


def _cleaned(names: Sequence[str]) -> list[str]:
    cleaned = []
    for number, name in enumerate(names, 1):
        try:
            cleaned.append(clean_name(visible(name)))
        except WhistError as error:
            raise WhistError(f"name {number}: {error}") from None
    return cleaned
