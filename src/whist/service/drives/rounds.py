"""Moving a drive on: collecting the hands that have ended, seating the next round and dealing.

Whoever loads a drive works out from the database what is due, so no process or timer is special. A hand's
score, the tables that follow it and the lifting of its seal are one commit, on the drive's version.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from whist import Side
from whist.club.drives.drive import Drive, DriveStatus, Fixture
from whist.club.drives.tables import dealt_table, table_id
from whist.club.errors import NotFound
from whist.club.tables.cpu_turns import finish_with_cpu_players
from whist.club.tables.live_table import Timeouts, with_heartbeat
from whist.club.tables.seated_table import DEPARTED
from whist.rules.seats import SEATS
from whist.service.drives.storage import DriveStore, TableProgress
from whist.service.ports import Clock
from whist.service.storage import VersionConflict
from whist.service.tables.tables import Tables


class LiveDrive(NamedTuple):
    """A drive at one time, with its tables in play."""

    drive: Drive
    tables: Mapping[Fixture, TableProgress]
    now: float


@dataclass(frozen=True)
class Rounds:
    store: DriveStore
    tables: Tables
    clock: Clock
    timeouts: Timeouts
    on_change: Callable[[str], None]
    """Told the id of a drive after each commit."""

    def load(self, drive_id: str) -> Drive:
        if drive_id.isascii() and drive_id.isalnum() and (drive := self.store.load(drive_id)):
            return drive
        raise NotFound("there is no such drive")

    def change(
        self,
        drive_id: str,
        present: Collection[int | None] = (),
        decide: Callable[[Drive], Drive] | None = None,
    ) -> LiveDrive:
        """Record the heartbeats of the `present` players, apply `decide`, and do all that is due.

        If another writer commits first, it all starts again from that writer's version.
        """
        while True:
            before, now = self._record_heartbeats(self.load(drive_id), present), self.clock()
            progress = self._progress(before)
            drive = self._collected(before, progress, now)
            drive = (decide(drive) if decide else drive).moved_on()
            is_dealing = not (drive.plan.real_cards or drive.paused)
            new = [each for each in drive.due() if is_dealing and each not in drive.dealt]
            drive = replace(drive, dealt=drive.dealt.union(new))
            if drive == before and not new:
                return LiveDrive(drive, progress, now)
            drive = replace(drive, version=drive.version + 1)
            with suppress(VersionConflict):
                dealt = [dealt_table(drive, fixture, now) for fixture in new]
                self.store.save(before, drive, dealt, _unsealed(before, drive))
                self.on_change(drive.id)
                drive = self._record_heartbeats(drive, present)
                if drive.status is not DriveStatus.OVER or not drive.dealt:
                    return LiveDrive(drive, self._progress(drive), now)
                decide = None

    def _record_heartbeats(self, drive: Drive, present: Collection[int | None]) -> Drive:
        now = self.clock()
        here = [each for each in drive.participants if each.player_id in present]
        renewed = [each for participant in here if (each := with_heartbeat(participant, now))]
        if drive.status is DriveStatus.OVER or not renewed:
            return drive
        self.store.save_heartbeats(drive.id, renewed)
        return reduce(Drive.with_participant, renewed, drive)

    def _progress(self, drive: Drive) -> dict[Fixture, TableProgress]:
        fixtures = {table_id(drive, fixture): fixture for fixture in drive.dealt}
        found = self.store.progress(list(fixtures)) if fixtures else {}
        return {fixtures[each]: progress for each, progress in found.items()}

    def _collected(self, drive: Drive, progress: Mapping[Fixture, TableProgress], now: float) -> Drive:
        """The drive with its finished hands written down. CPU players finish those that are deserted."""
        tricks, absent, dealt = dict(drive.tricks), set(drive.absent), set(progress)
        stood_in = set(drive.stood_in)
        for fixture, table in progress.items():
            if not (
                table.is_over or drive.status is DriveStatus.OVER or self._is_deserted(drive, table, now)
            ):
                continue
            dealt.remove(fixture)
            with suppress(NotFound):
                ended = self.tables.change(
                    table_id(drive, fixture), None, lambda at: finish_with_cpu_players(at.seated, at.now)
                ).table.finished[0]
                if drive.status is not DriveStatus.OVER:
                    tricks[fixture] = ended.game.hand.tricks_won(Side.NS)
                    four = dict(zip(drive.four(fixture), SEATS, strict=True))
                    missing = {card for card, seat in four.items() if seat not in ended.attended}
                    absent = absent - set(four) | missing
                    holders = drive.holders(fixture.hand)
                    stood_in |= {
                        (fixture.hand, c) for c in missing if not drive.competitors[holders[c]].is_cpu
                    }
        return replace(
            drive,
            tricks=tricks,
            absent=frozenset(absent),
            stood_in=frozenset(stood_in),
            dealt=frozenset(dealt),
        )

    def _is_deserted(self, drive: Drive, table: TableProgress, now: float) -> bool:
        """As at a table, the clock runs only while somebody is there to be kept waiting."""
        if not table.present_until:
            return True
        here = [each for each in drive.participants if each.present_until > now and drive.is_in(each)]
        waiting = [each.arrived_at for each in here if each.player_id not in table.present_until]
        if drive.paused or not waiting:
            return False
        last = max(table.present_until.values())
        if last == DEPARTED and len(waiting) == len(here):
            return True
        return max(last, min(waiting), drive.resumed_at) + self.timeouts.away <= now


def _unsealed(before: Drive, after: Drive) -> list[str]:
    """The tables of the duplicate hands that nobody has still to play."""

    def is_open(drive: Drive, hand: int) -> bool:
        return drive.is_complete(hand) or (drive.status is DriveStatus.OVER and not drive.dealt)

    if not after.plan.duplicate:
        return []
    hands = (h for h in range(1, after.plan.hands + 1) if is_open(after, h) and not is_open(before, h))
    return [table_id(after, fixture) for hand in hands for fixture in after.fixtures(hand)]
