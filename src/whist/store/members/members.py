"""Players, and their cookies' secrets and their transfer codes. Only digests of those two are stored."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from whist.club.members.member import Member
from whist.service.members.storage import Access
from whist.service.storage import VersionConflict
from whist.store.database import Database, upsert
from whist.store.members.schema import credentials, players, transfer_codes
from whist.store.prepared import Prepared

_MEMBER = select(*players.c["id", "name", "portrait", "created_at"])
_BY_SECRET = Prepared(_MEMBER.join(credentials).where(credentials.c.digest == bindparam("key")))
_BY_CODE = Prepared(_MEMBER.join(transfer_codes).where(transfer_codes.c.digest == bindparam("key")))
_BY_ID = Prepared(_MEMBER.where(players.c.id == bindparam("key")))
_ADD_PLAYER = insert(players).returning(players.c.id)
_ADD_SECRET = insert(credentials)


class Listing(NamedTuple):
    id: int
    name: str
    hidden: bool


@dataclass(frozen=True)
class SqlMembers:
    database: Database

    def create(self, name: str, secret: str, now: float) -> Member:
        with self.database.write() as connection:
            player_id = connection.execute(_ADD_PLAYER, {"name": name, "created_at": now}).scalar_one()
            member = Member(player_id, name, None, now)
            _add_secret(connection, member.id, secret, now)
        return member

    def with_secret(self, secret: str) -> Member | None:
        return self._find(_BY_SECRET, _digest(secret))

    def with_code(self, code: str) -> Member | None:
        return self._find(_BY_CODE, _digest(code))

    def with_id(self, player_id: int) -> Member | None:
        return self._find(_BY_ID, player_id)

    def named_like(self, text: str, most: int) -> list[Listing]:
        """The newest players whose names hold `text`, in any case."""
        # SQLite ignores case only in ASCII, so the matching is done in Python.
        wanted = normalize("NFC", text).casefold()
        with self.database.read() as connection:
            everyone = connection.execute(select(*players.c[Listing._fields]).order_by(players.c.id.desc()))
            return [Listing(*row) for row in everyone if wanted in row.name.casefold()][:most]

    def update(self, player_id: int, **fields: str | None) -> None:
        with self.database.write() as connection:
            connection.execute(update(players).where(players.c.id == player_id).values(fields))

    def settings(self, player_id: int) -> str | None:
        with self.database.read() as connection:
            text: str | None = connection.scalar(select(players.c.settings).where(players.c.id == player_id))
        return text

    def replace_settings(self, player_id: int, old: str | None, new: str) -> None:
        player = players.c.id == player_id
        with self.database.write() as connection:
            if connection.scalar(select(players.c.settings).where(player).with_for_update()) != old:
                raise VersionConflict
            connection.execute(update(players).where(player).values(settings=new))

    def access(self, player_id: int) -> Access:
        devices = select(func.count()).where(credentials.c.player_id == player_id)
        made_at = select(transfer_codes.c.created_at).where(transfer_codes.c.player_id == player_id)
        with self.database.read() as connection:
            count = connection.execute(devices).scalar_one()
            return Access(is_hidden(connection, player_id), count, connection.scalar(made_at))

    def set_code(self, player_id: int, code: str | None, now: float) -> None:
        with self.database.write() as connection:
            if code is None:
                _revoke_code(connection, player_id)
            else:
                new = {"digest": _digest(code), "created_at": now}
                write = upsert(connection, transfer_codes).values(player_id=player_id, **new)
                connection.execute(write.on_conflict_do_update(index_elements=["player_id"], set_=new))

    def needs_recovery_link(self, player_id: int) -> bool:
        has_code = exists().where(transfer_codes.c.player_id == player_id)
        needs = ~(players.c.is_owner | players.c.recovery_answered | has_code)
        with self.database.read() as connection:
            return bool(connection.scalar(select(needs).where(players.c.id == player_id)))

    def end_recovery_offer(self, player_id: int) -> None:
        with self.database.write() as connection:
            connection.execute(update(players).filter_by(id=player_id).values(recovery_answered=True))

    def owner(self) -> Member | None:
        with self.database.read() as connection:
            row = connection.execute(_MEMBER.where(players.c.is_owner).order_by(players.c.id)).first()
        return Member(*row) if row else None

    def set_owner(self, player_id: int) -> None:
        is_chosen = players.c.id == player_id
        with self.database.write() as connection:
            connection.execute(
                update(players).where(players.c.is_owner | is_chosen).values(is_owner=is_chosen)
            )

    def sign_in(self, player_id: int, secret: str, now: float) -> None:
        with self.database.write() as connection:
            _add_secret(connection, player_id, secret, now)

    def sign_out(self, secret: str) -> None:
        with self.database.write() as connection:
            connection.execute(delete(credentials).where(credentials.c.digest == _digest(secret)))

    def sign_out_others(self, player_id: int, own_secret: str) -> None:
        others = credentials.c.digest != _digest(own_secret)
        with self.database.write() as connection:
            connection.execute(delete(credentials).where(credentials.c.player_id == player_id, others))
            _revoke_code(connection, player_id)

    def _find(self, query: Prepared, key: str | int) -> Member | None:
        with self.database.read() as connection:
            rows = query.rows(connection, key=key)
        return Member(*rows[0]) if rows else None


def is_hidden(connection: Connection, player_id: int | None) -> bool:
    return bool(connection.scalar(select(players.c.hidden).where(players.c.id == player_id)))


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _add_secret(connection: Connection, player_id: int, secret: str, now: float) -> None:
    connection.execute(_ADD_SECRET, {"digest": _digest(secret), "player_id": player_id, "created_at": now})


def _revoke_code(connection: Connection, player_id: int) -> None:
    connection.execute(delete(transfer_codes).where(transfer_codes.c.player_id == player_id))
