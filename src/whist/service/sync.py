"""Receiving games from a player's device. The club replays every event before it stores any."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256

from whist import WhistError
from whist.club.changes import Change
from whist.club.members.member import Member
from whist.club.sync import apply_checked
from whist.club.tables.events import Arranged
from whist.club.tables.live_table import arriving
from whist.club.tables.notation import read_foreign_event
from whist.club.tables.seated_table import DEPARTED, SeatedTable
from whist.club.tables.state import Table
from whist.service.hands import RequestBody
from whist.service.ports import Clock
from whist.service.storage import TableStore, VersionConflict

MOST_EVENTS = 200
"""The most events in one part, chosen so that a part fits within the limit on a request's body."""
_OPENING_EVENTS = 3


@dataclass
class DeviceGamePart(RequestBody):
    """Part of a device's game: the `events` that follow its first `since`, as the device stores them."""

    id: str = field(metadata={"max_length": 40})
    since: int = field(metadata={"ge": 0})
    events: list[str] = field(metadata={"max_length": MOST_EVENTS})
    played_at: float = field(metadata={"ge": 0, "allow_inf_nan": False})


@dataclass
class SyncedVersion:
    """How many of the table's events the club has. The next part should start there."""

    version: int


@dataclass(frozen=True)
class Sync:
    store: TableStore
    clock: Clock

    def receive(self, member: Member, part: DeviceGamePart) -> SyncedVersion:
        """Store the events that are new in `part`. However often it is sent, its hands are counted once."""
        table_id = sha256(f"{member.handle} {part.id}".encode(errors="replace")).hexdigest()[:20]
        played_at = min(part.played_at, self.clock())
        while True:
            before = self.store.load(table_id)
            known = before.table if before else Table.replay([])
            if part.since > known.version:
                return SyncedVersion(known.version)
            table = _extended(known, part)
            if table.version < _OPENING_EVENTS:
                raise WhistError("the game has no deal")
            # The player is marked as having left, so that Home never offers the club's copy to continue.
            occupants = {table.people[0]: replace(arriving(member, self.clock()), present_until=DEPARTED)}
            with suppress(VersionConflict):
                if before is None:
                    self.store.create(
                        before := SeatedTable(
                            table_id, Table.replay(table.log[:_OPENING_EVENTS]), occupants, played_at
                        )
                    )
                if table.version > before.table.version:
                    self.store.save(Change(before, replace(before, table=table, waiting_since=played_at)))
                return SyncedVersion(table.version)


def _extended(table: Table, part: DeviceGamePart) -> Table:
    for place, text in enumerate(part.events, part.since):
        try:
            event = read_foreign_event(text)
            if place >= table.version:
                table = apply_checked(table, event)
            elif event != table.log[place] and not isinstance(event, Arranged):
                raise WhistError("the club has a different play of this game")
        except WhistError as error:
            raise WhistError(f"the game was refused at event {place + 1}: {error}") from None
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise WhistError(f"the game was refused at event {place + 1}, which cannot be read") from None
    return table
