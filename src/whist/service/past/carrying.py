"""Taking in games from a player's device. The club believes nothing that it has not replayed."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256

from whist import WhistError
from whist.club.changes import Change
from whist.club.members.member import Member
from whist.club.table.events import Arranged
from whist.club.table.notation import read_event
from whist.club.table.sitting import DEPARTED, Sitting
from whist.club.table.state import Table
from whist.club.table.vetting import vetted
from whist.service.hands import Request
from whist.service.play.tables import Tables
from whist.service.storage import Overtaken

MOST_EVENTS = 200
"""In one part, which then fits in an ordinary request."""
_OPENING_EVENTS = 3


@dataclass
class CarriedPart(Request):
    """The `events` of a device's table that follow its first `since`, as the device stores them."""

    id: str = field(metadata={"max_length": 40})
    since: int = field(metadata={"ge": 0})
    events: list[str] = field(metadata={"max_length": MOST_EVENTS})
    played_at: float = field(metadata={"ge": 0, "allow_inf_nan": False})


@dataclass
class Received:
    """How many of the table's events the club has. The next part is to start there."""

    version: int


@dataclass(frozen=True)
class Carrying:
    tables: Tables

    def receive(self, member: Member, part: CarriedPart) -> Received:
        """Add what is new in a part. However often it is sent, its hands are counted once."""
        table_id = sha256(f"{member.handle} {part.id}".encode(errors="replace")).hexdigest()[:20]
        played_at, store = min(part.played_at, self.tables.clock()), self.tables.store
        while True:
            before = store.load(table_id)
            known = before.table if before else Table.replay([])
            if part.since > known.version:
                return Received(known.version)
            table = _extended(known, part)
            if table.version < _OPENING_EVENTS:
                raise WhistError("the game has no deal")
            # As someone who has left, the player is never offered the club's copy to continue.
            sitters = {table.people[0]: replace(self.tables.sitter(member), present_until=DEPARTED)}
            with suppress(Overtaken):
                if before is None:
                    store.create(
                        before := Sitting(
                            table_id, Table.replay(table.log[:_OPENING_EVENTS]), sitters, played_at
                        )
                    )
                if table.version > before.table.version:
                    store.save(Change(before, replace(before, table=table, waiting_since=played_at)))
                return Received(table.version)


def _extended(table: Table, part: CarriedPart) -> Table:
    for place, text in enumerate(part.events, part.since):
        try:
            event = read_event(text)
            if place >= table.version:
                table = vetted(table, event)
            elif event != table.log[place] and not isinstance(event, Arranged):
                raise WhistError("the club has a different play of this game")
        except WhistError as error:
            raise WhistError(f"the game was refused at event {place + 1}: {error}") from None
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise WhistError(f"the game was refused at event {place + 1}, which cannot be read") from None
    return table
