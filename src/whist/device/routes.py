"""The routes that only a device has: its data as a file, and what it has yet to send to its club."""

from typing import Any

from whist.club.tables.formats import FORMATS
from whist.club.tables.setup import Mode
from whist.device import saved_data
from whist.device.club import DeviceClub
from whist.device.store.learning import prefix_of
from whist.service.learning.marks import MARKS_AT_ONCE, SomeMarks
from whist.service.routes.router import Caller, Router
from whist.service.sync import MOST_EVENTS, DeviceGamePart, SyncedVersion

router = Router("sync")


@router("GET /device/data")
def save_data(club: DeviceClub, caller: Caller) -> dict[str, Any]:
    return saved_data.save(club.records, club.player_id)


@router("POST /device/data")
def load_data(club: DeviceClub, caller: Caller, body: bytes) -> dict[str, Any]:
    return saved_data.load(club.records, club.player_id, body)


@router("DELETE /device/data")
def delete_data(club: DeviceClub, caller: Caller) -> None:
    for table_id in club.storage.tables.all():
        club.storage.tables.put(table_id, None)
    for key, _ in club.records.under(prefix := prefix_of(club.player_id)):
        club.records.put(prefix + key, None)


@router("GET /device/unsent")
def unsent_games(club: DeviceClub, caller: Caller) -> list[DeviceGamePart]:
    """The next part of each table that has a finished hand which the club lacks, oldest first."""
    parts = []
    for table_id, record in club.storage.tables.all().items():
        if FORMATS[Mode(record.mode)].can_sync and (events := record.unsent_events()):
            parts.append(DeviceGamePart(table_id, record.sent, events[:MOST_EVENTS], record.waiting_since))
    return sorted(parts, key=lambda part: part.played_at)


@router("PUT /device/sent/{game_id}")
def mark_game_sent(club: DeviceClub, caller: Caller, game_id: str, body: SyncedVersion) -> None:
    if record := club.storage.tables.get(game_id):
        record.sent = body.version
        club.storage.tables.put(game_id, record)


@router("GET /device/marks")
def unsent_marks(club: DeviceClub, caller: Caller) -> SomeMarks:
    """Mistakes go last and one at a time, so that a club with no room for one refuses nothing else."""
    unsent = club.storage.progress.marks(0, unsent=True)
    others = [mark for mark in unsent if not mark.key.startswith("mistake/")]
    return SomeMarks(others[:MARKS_AT_ONCE] or unsent[:1])


@router("PUT /device/marks")
def store_clubs_marks(club: DeviceClub, caller: Caller, body: SomeMarks) -> None:
    for mark in body.marks:
        club.storage.progress.put(mark, sent=True)
