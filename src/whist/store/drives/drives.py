"""Keeping and finding drives."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, exists, insert, select, update

from whist.club.drives.drive import Drive, DriveParticipant, DriveStatus, Role
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import Status
from whist.service.drives.storage import DriveSummary, TableProgress
from whist.service.storage import VersionConflict
from whist.store.database import Database, insert_new
from whist.store.drives.notation import read_plan, read_state, write_plan, write_state
from whist.store.drives.schema import drives, entrants
from whist.store.members.schema import players
from whist.store.tables import logs
from whist.store.tables.schema import games, seats

UNSTARTED_SECONDS = 60 * 24 * 60 * 60

_IS_IN = entrants.c.role.not_in([role for role in Role if role.is_gone])
_DRIVE = select(drives).where(drives.c.id == bindparam("drive"))
_ENTRANTS = (
    select(
        *(
            (entrants.c if each.name in entrants.c else players.c)[each.name]
            for each in fields(DriveParticipant)
        )
    )
    .join_from(entrants, players)
    .where(entrants.c.drive_id == bindparam("drive"))
    .order_by(entrants.c.number)
)
_PROGRESS = (
    select(games.c.id, games.c.status, seats.c.player_id, seats.c.present_until)
    .select_from(games.outerjoin(seats))
    .where(games.c.id.in_(bindparam("games", expanding=True)))
)


@dataclass(frozen=True)
class SqlDrives:
    database: Database

    def load(self, drive_id: str) -> Drive | None:
        with self.database.snapshot() as connection:
            row = connection.execute(_DRIVE, {"drive": drive_id}).first()
            people = tuple(
                replace(DriveParticipant(**each._asdict()), role=Role(each.role))
                for each in connection.execute(_ENTRANTS, {"drive": drive_id})
            )
        if row is None:
            return None
        facts = row.id, row.code, row.secret, read_plan(row.plan), row.organiser_id, row.created_at
        return Drive(*facts, people, row.version, DriveStatus(row.stage), **read_state(row.state))

    def create(self, drive: Drive, circle_id: str | None) -> None:
        facts = {name: getattr(drive, name) for name in ("id", "code", "secret", "created_at")}
        facts["circle_id"] = circle_id
        with self.database.write() as connection:
            if not insert_new(connection, drives, **facts, plan=write_plan(drive.plan), **_changing(drive)):
                raise VersionConflict
            _write_entrants(connection, drive, known=())

    def save(
        self, before: Drive, after: Drive, dealt: Sequence[SeatedTable], unsealed: Sequence[str]
    ) -> None:
        with self.database.write() as connection:
            advance = update(drives).filter_by(id=after.id, version=before.version).values(_changing(after))
            if not connection.execute(advance).rowcount:
                raise VersionConflict
            _write_entrants(connection, after, known=before.participants)
            for seated in dealt:
                logs.create(connection, seated)
            if unsealed:
                connection.execute(update(games).where(games.c.id.in_(unsealed)).values(sealed=False))

    def save_heartbeats(self, drive_id: str, participants: Sequence[DriveParticipant]) -> None:
        with self.database.write() as connection:
            # The drive is locked first, as in `save`, so that two writers of several rows cannot deadlock.
            connection.execute(select(drives.c.id).filter_by(id=drive_id).with_for_update()).all()
            for each in participants:
                theirs = update(entrants).filter_by(drive_id=drive_id, player_id=each.player_id)
                connection.execute(
                    theirs.values(arrived_at=each.arrived_at, present_until=each.present_until)
                )

    def progress(self, table_ids: Sequence[str]) -> dict[str, TableProgress]:
        with self.database.read() as connection:
            rows = connection.execute(_PROGRESS, {"games": table_ids}).all()
        people: dict[str, dict[int, float]] = {row.id: {} for row in rows}
        for row in rows:
            if row.player_id is not None:
                people[row.id][row.player_id] = row.present_until
        return {row.id: TableProgress(row.status == Status.GAME_OVER, people[row.id]) for row in rows}

    def with_code(self, code: str) -> str | None:
        with self.database.read() as connection:
            return connection.scalars(select(drives.c.id).filter_by(code=code)).first()

    def latest(self, player_id: int, most: int, *, live_since: float | None = None) -> list[DriveSummary]:
        query = select(drives.c.id).join(entrants).where(entrants.c.player_id == player_id)
        if live_since is not None:
            query = query.where(_IS_IN, drives.c.stage != DriveStatus.OVER, drives.c.changed_at > live_since)
        with self.database.read() as connection:
            return newest(connection, query, most)

    def expire(self, now: float) -> None:
        """Delete the drives that were never started."""
        stale = drives.c.stage == DriveStatus.WAITING, drives.c.changed_at < now - UNSTARTED_SECONDS
        with self.database.write() as connection:
            connection.execute(delete(drives).where(*stale))


def newest(connection: Connection, ids: Select[str], most: int) -> list[DriveSummary]:
    query = ids.add_columns(*drives.c["plan", "stage", "created_at"]).order_by(drives.c.created_at.desc())
    rows = connection.execute(query.limit(most))
    return [
        DriveSummary(row.id, read_plan(row.plan).name, DriveStatus(row.stage), row.created_at) for row in rows
    ]


def withdraw(connection: Connection, player_id: int) -> None:
    """Before a player is deleted: delete the drives that have nobody else, and find the rest an organiser.

    The job goes to whoever came first of those who are still in the drive. Someone who is only asking to
    join gets it last, and not once the drive is over.
    """
    theirs = drives.c.id.in_(select(entrants.c.drive_id).filter_by(player_id=player_id))
    connection.execute(update(drives).where(theirs).values(version=drives.c.version + 1))
    others = entrants.c.drive_id == drives.c.id, entrants.c.player_id != player_id
    connection.execute(delete(drives).where(theirs, ~exists().where(*others)))
    is_asking = entrants.c.role == Role.ASKING
    heirs = select(entrants.c.player_id).where(
        *others, _IS_IN, ~is_asking | (drives.c.stage != DriveStatus.OVER)
    )
    heir = heirs.order_by(is_asking, entrants.c.number).limit(1).scalar_subquery()
    connection.execute(update(drives).filter_by(organiser_id=player_id).values(organiser_id=heir))


def without_sealed_tricks(row: dict[str, Any]) -> dict[str, Any]:
    """A drive's row for its organiser's download, since they may have a duplicate hand still to play."""
    facts = row["id"], row["code"], "", read_plan(row["plan"]), row["organiser_id"], row["created_at"]
    drive = Drive(*facts, status=DriveStatus(row["stage"]), **read_state(row["state"]))
    tricks = {fixture: ns for fixture, ns in drive.tricks.items() if not drive.is_sealed(fixture.hand)}
    return row | {"state": write_state(replace(drive, tricks=tricks))}


def goes_on_without(player_id: int) -> ColumnElement[bool]:
    """Whether a player is in a drive that is in play, and that has someone else in it."""
    own, other = entrants.alias(), entrants.alias()
    in_play = select(drives.c.id).where(drives.c.stage == DriveStatus.PLAYING)
    same_drive = own.c.drive_id == other.c.drive_id, own.c.drive_id.in_(in_play)
    return exists().where(*same_drive, own.c.player_id == player_id, other.c.player_id != player_id)


def _changing(drive: Drive) -> dict[str, object]:
    return {
        "version": drive.version,
        "stage": drive.status,
        "organiser_id": drive.organiser_id,
        "state": write_state(drive),
        "changed_at": max(drive.created_at, *(each.present_until for each in drive.participants), 0),
    }


def _write_entrants(connection: Connection, drive: Drive, known: Sequence[DriveParticipant]) -> None:
    if old := [each.player_id for each in set(known) - set(drive.participants)]:
        connection.execute(delete(entrants).filter_by(drive_id=drive.id).where(entrants.c.player_id.in_(old)))
    if new := set(drive.participants) - set(known):
        rows = [{name: value for name, value in asdict(each).items() if name in entrants.c} for each in new]
        connection.execute(insert(entrants).values(drive_id=drive.id), rows)
