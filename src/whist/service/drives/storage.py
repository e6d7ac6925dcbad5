"""What a server keeps of drives. A device has none."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus
from whist.club.tables.seated_table import SeatedTable


class TableProgress(NamedTuple):
    """How far one table has got, which is known without reading its log."""

    is_over: bool
    present_until: Mapping[int, float]
    """By player."""


class DriveSummary(NamedTuple):
    id: str
    name: str
    status: DriveStatus
    created_at: float


class DriveStore(Protocol):
    def load(self, drive_id: str) -> Drive | None: ...

    def create(self, drive: Drive, circle_id: str | None) -> None:
        """Raises VersionConflict if its id or code is taken."""

    def save(
        self, before: Drive, after: Drive, dealt: Sequence[SeatedTable], unsealed: Sequence[str]
    ) -> None:
        """Store the drive, its new tables and the lifting of seals together. Raises VersionConflict."""

    def save_heartbeats(self, drive_id: str, participants: Sequence[DriveParticipant]) -> None: ...

    def progress(self, table_ids: Sequence[str]) -> dict[str, TableProgress]:
        """Of those tables that exist."""

    def with_code(self, code: str) -> str | None: ...

    def latest(self, player_id: int, most: int, *, live_since: float | None = None) -> list[DriveSummary]:
        """The player's drives, newest first.

        With `live_since`, only those that they have not left, are not over, and have changed since then.
        """
