"""Tables, a record each."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from whist.club.changes import Change
from whist.club.members.member import Member
from whist.club.table.notation import read_event, write_event
from whist.club.table.setup import Mode
from whist.club.table.sitting import Sitter, Sitting
from whist.club.table.state import Status, Table
from whist.device.shelf import Shelf
from whist.service.storage import Overtaken

_REMEMBERED_TABLES = 40


@dataclass
class Kept:
    """A table's record. The log is the truth, and the rest saves replaying it."""

    player: str | None
    """The id of the club's player whose game it is. A site has no players."""
    mode: str
    created_at: float
    touched_at: float
    log: str = ""
    """An event a line."""
    version: int = 0
    status: str = ""
    finished_hands: int = 0
    waiting_since: float = 0
    day: str | None = None
    ranked: bool = False
    result: list[int] | None = None
    """Of a ranked Daily that is over."""
    counted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By the number of a hand: when it ended, and its figures."""
    sent: int = 0
    """How many of its events the club has."""

    def catch_up(self, sitting: Sitting) -> None:
        table = sitting.table
        self.log += "".join(f"{write_event(event)}\n" for event in table.log[self.version :])
        self.version, self.status, self.finished_hands = table.version, table.status, len(table.finished)
        self.waiting_since, self.ranked = sitting.waiting_since, table.setup.ranked
        self.day = str(table.setup.day) if table.setup.day else None


class ShelfTables:
    def __init__(self, shelf: Shelf, player: str | None, member: Member) -> None:
        self._shelf, self.player, self.member = shelf, player, member
        self._recent: dict[str, Table] = {}

    def kept(self) -> dict[str, Kept]:
        records = self._shelf.under("table/")
        return {table_id: Kept(**record) for table_id, record in records if record["player"] == self.player}

    def find(self, table_id: str) -> Kept | None:
        record = self._shelf.get(f"table/{table_id}")
        return Kept(**record) if record and record["player"] == self.player else None

    def keep(self, table_id: str, kept: Kept | None) -> None:
        self._shelf.put(f"table/{table_id}", kept and asdict(kept))

    def load(self, table_id: str) -> Sitting | None:
        kept = self.find(table_id)
        if kept is None:
            return None
        table = self._recent.get(table_id)
        if table is None or table.version != kept.version:
            table = self._remember(table_id, Table.replay(map(read_event, kept.log.splitlines())))
        sitter = Sitter(
            self.member.id, self.member.name, kept.created_at, kept.created_at, self.member.portrait
        )
        return Sitting(table_id, table, {table.people[0]: sitter}, kept.waiting_since)

    def create(self, sitting: Sitting) -> None:
        if self._shelf.get(f"table/{sitting.id}"):
            raise Overtaken
        kept = Kept(self.player, sitting.table.setup.mode, sitting.waiting_since, sitting.waiting_since)
        kept.catch_up(sitting)
        self.keep(sitting.id, kept)
        self._remember(sitting.id, sitting.table)

    def save(self, change: Change) -> None:
        after, kept = change.after, self.find(change.after.id)
        if kept is None or kept.version != change.before.table.version:
            raise Overtaken
        kept.catch_up(after)
        if change.by_person:
            kept.touched_at = after.waiting_since
        for _, number, hand in change.credits:
            kept.counted[str(number)] = {"at": after.waiting_since, **hand._asdict()}
        for helped in kept.counted.keys() & map(str, change.helped):
            kept.counted[helped]["assisted"] = True
        if ranked := change.ranked_result:
            result = ranked[2]
            kept.result = [result.points_for, result.points_against, result.hands, result.tricks]
        self.keep(after.id, kept)
        self._remember(after.id, after.table)

    def note_presence(self, table_id: str, sitter: Sitter, *, is_news: bool) -> None:
        """Nobody gathers at a device."""

    def with_code(self, code: str) -> str | None:
        return None

    def latest(self, player_id: int, mode: Mode, most: int, *, unfinished: bool) -> Sequence[str]:
        found = [
            (kept.touched_at, kept.created_at, table_id)
            for table_id, kept in self.kept().items()
            if kept.mode == mode and not (unfinished and kept.status == Status.GAME_OVER)
        ]
        return [table_id for *_, table_id in sorted(found, reverse=True)[:most]]

    def played(self, player_id: int, before: str | None, most: int) -> Sequence[str]:
        found = [
            (kept.waiting_since, table_id) for table_id, kept in self.kept().items() if kept.finished_hands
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
