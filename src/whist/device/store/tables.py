"""Tables, one record each."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from whist.club.changes import Change
from whist.club.members.member import Member
from whist.club.tables.notation import read_event, write_event
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status, Table
from whist.device.key_value_store import KeyValueStore
from whist.service.storage import VersionConflict

_REMEMBERED_TABLES = 40


@dataclass
class TableRecord:
    """A stored table. The other fields summarise `log`, so that listing tables need not replay it."""

    player: str | None
    """The id, at the club's server, of the player whose game this is. It is None on a site."""
    mode: str
    created_at: float
    touched_at: float
    log: str = ""
    """One event on each line."""
    version: int = 0
    status: str = ""
    finished_hands: int = 0
    waiting_since: float = 0
    day: str | None = None
    ranked: bool = False
    result: list[int] | None = None
    """The `DailyResult`'s fields, for a ranked Daily that is over."""
    counted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By hand number: the hand's `CountedHand` fields, and the time `at` which it ended.

    Once it has been judged for the rating, also its `judge_version` and `costs`.
    """
    sent: int = 0
    """How many of the table's events have been sent to the club."""

    def unsent_events(self) -> list[str]:
        """The events that the club lacks, stopping short of any hand that is still being played."""
        if not self.finished_hands or self.sent >= self.version:
            return []
        log = self.log[: self.log.rindex('["dealt"')] if self.status == Status.PLAYING else self.log
        return log.splitlines()[self.sent :]

    def catch_up(self, seated: SeatedTable) -> None:
        table = seated.table
        self.log += "".join(f"{write_event(event)}\n" for event in table.log[self.version :])
        self.version, self.status, self.finished_hands = table.version, table.status, len(table.finished)
        self.waiting_since, self.ranked = seated.waiting_since, table.setup.ranked
        self.day = str(table.setup.day) if table.setup.day else None


class DeviceTables:
    def __init__(self, records: KeyValueStore, player: str | None, member: Member) -> None:
        self._records, self.player, self.member = records, player, member
        self._recent: dict[str, Table] = {}

    def all(self) -> dict[str, TableRecord]:
        records = self._records.under("table/")
        return {
            table_id: TableRecord(**record) for table_id, record in records if record["player"] == self.player
        }

    def get(self, table_id: str) -> TableRecord | None:
        stored = self._records.get(f"table/{table_id}")
        return TableRecord(**stored) if stored and stored["player"] == self.player else None

    def put(self, table_id: str, record: TableRecord | None) -> None:
        self._records.put(f"table/{table_id}", record and asdict(record))

    def load(self, table_id: str) -> SeatedTable | None:
        record = self.get(table_id)
        if record is None:
            return None
        table = self._recent.get(table_id)
        if table is None or table.version != record.version:
            table = self._remember(table_id, Table.replay(map(read_event, record.log.splitlines())))
        occupant = SeatedPlayer(
            self.member.id, self.member.name, record.created_at, record.created_at, self.member.portrait
        )
        return SeatedTable(table_id, table, {table.people[0]: occupant}, record.waiting_since)

    def create(self, seated: SeatedTable) -> None:
        if self._records.get(f"table/{seated.id}"):
            raise VersionConflict
        record = TableRecord(self.player, seated.table.setup.mode, seated.waiting_since, seated.waiting_since)
        record.catch_up(seated)
        self.put(seated.id, record)
        self._remember(seated.id, seated.table)

    def save(self, change: Change) -> None:
        after, record = change.after, self.get(change.after.id)
        if record is None or record.version != change.before.table.version:
            raise VersionConflict
        record.catch_up(after)
        if change.by_person:
            record.touched_at = after.waiting_since
        for _, number, hand in change.credits:
            record.counted[str(number)] = {"at": after.waiting_since, **hand._asdict()}
        for helped in record.counted.keys() & map(str, change.helped):
            record.counted[helped]["assisted"] = True
        if ranked := change.ranked_result:
            result = ranked[2]
            record.result = [result.points_for, result.points_against, result.hands, result.tricks]
        self.put(after.id, record)
        self._remember(after.id, after.table)

    def save_heartbeat(self, table_id: str, occupant: SeatedPlayer, *, notify: bool) -> None:
        """Nothing is stored, because a device has no tables for friends."""

    def with_code(self, code: str) -> str | None:
        return None

    def latest(self, player_id: int, mode: Mode, most: int, *, unfinished: bool) -> Sequence[str]:
        found = [
            (record.touched_at, record.created_at, table_id)
            for table_id, record in self.all().items()
            if record.mode == mode and not (unfinished and record.status == Status.GAME_OVER)
        ]
        return [table_id for *_, table_id in sorted(found, reverse=True)[:most]]

    def played(self, player_id: int, before: str | None, most: int) -> Sequence[str]:
        found = [
            (record.waiting_since, table_id)
            for table_id, record in self.all().items()
            if record.finished_hands
        ]
        table_ids = [table_id for _, table_id in sorted(found, reverse=True)]
        start = (
            0 if before is None else table_ids.index(before) + 1 if before in table_ids else len(table_ids)
        )
        return table_ids[start : start + most]

    def _remember(self, table_id: str, table: Table) -> Table:
        if len(self._recent) >= _REMEMBERED_TABLES:
            self._recent.clear()
        self._recent[table_id] = table
        return table
