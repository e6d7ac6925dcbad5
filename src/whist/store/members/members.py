"""Players, and the secrets and transfer codes that stand for them. Only digests of those are kept."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from whist.club.members.member import Member
from whist.service.members.storage import Access
from whist.store.database import Database, upsert
from whist.store.members.schema import credentials, players, transfer_codes
from whist.store.prepared import Prepared

_MEMBER = select(*players.c["id", "name", "portrait", "created_at"])
_BY_SECRET = Prepared(_MEMBER.join(credentials).where(credentials.c.digest == bindparam("key")))
_BY_CODE = Prepared(_MEMBER.join(transfer_codes).where(transfer_codes.c.digest == bindparam("key")))
_BY_ID = Prepared(_MEMBER.where(players.c.id == bindparam("key")))
_ENROL = insert(players).returning(players.c.id)
_ADMIT = insert(credentials)


class Listing(NamedTuple):
    id: int
    name: str
    hidden: bool


@dataclass(frozen=True)
class SqlMembers:
    database: Database

    def enrol(self, name: str, secret: str, now: float) -> Member:
        with self.database.write() as connection:
            player_id = connection.execute(_ENROL, {"name": name, "created_at": now}).scalar_one()
            member = Member(player_id, name, None, now)
            _admit(connection, member.id, secret, now)
        return member

    def recognise(self, secret: str) -> Member | None:
        return self._find(_BY_SECRET, _digest(secret))

    def owner(self, code: str) -> Member | None:
        return self._find(_BY_CODE, _digest(code))

    def with_id(self, player_id: int) -> Member | None:
        return self._find(_BY_ID, player_id)

    def named_like(self, text: str, most: int) -> list[Listing]:
        """The newest players whose names hold `text`, in any case."""
        # SQLite knows the capitals of ASCII alone, so the matching is done here.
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

    def access(self, player_id: int) -> Access:
        devices = select(func.count()).where(credentials.c.player_id == player_id)
        made_at = select(transfer_codes.c.created_at).where(transfer_codes.c.player_id == player_id)
        with self.database.read() as connection:
            count = connection.execute(devices).scalar_one()
            return Access(is_hidden(connection, player_id), count, connection.scalar(made_at))

    def set_code(self, player_id: int, code: str | None, now: float) -> None:
        with self.database.write() as connection:
            if code is None:
                _revoke(connection, player_id)
            else:
                new = {"digest": _digest(code), "created_at": now}
                write = upsert(connection, transfer_codes).values(player_id=player_id, **new)
                connection.execute(write.on_conflict_do_update(index_elements=["player_id"], set_=new))

    def sign_in(self, player_id: int, secret: str, replacing: str | None, now: float) -> None:
        with self.database.write() as connection:
            connection.execute(delete(credentials).where(credentials.c.digest == _digest(replacing or "")))
            _admit(connection, player_id, secret, now)

    def sign_out_others(self, player_id: int, own_secret: str) -> None:
        others = credentials.c.digest != _digest(own_secret)
        with self.database.write() as connection:
            connection.execute(delete(credentials).where(credentials.c.player_id == player_id, others))
            _revoke(connection, player_id)

    def _find(self, query: Prepared, key: str | int) -> Member | None:
        with self.database.read() as connection:
            rows = query.rows(connection, key=key)
        return Member(*rows[0]) if rows else None


def is_hidden(connection: Connection, player_id: int | None) -> bool:
    return bool(connection.scalar(select(players.c.hidden).where(players.c.id == player_id)))


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _admit(connection: Connection, player_id: int, secret: str, now: float) -> None:
    connection.execute(_ADMIT, {"digest": _digest(secret), "player_id": player_id, "created_at": now})


def _revoke(connection: Connection, player_id: int) -> None:
    connection.execute(delete(transfer_codes).where(transfer_codes.c.player_id == player_id))
