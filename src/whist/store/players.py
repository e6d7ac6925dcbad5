"""Players, and the secrets by which their browsers are known. Only digests of those are kept."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from whist.store.schema.players import credentials, players

_BY_DIGEST = (
    select(players.c.id, players.c.name).join(credentials).where(credentials.c.digest == bindparam("d"))
)


class Member(NamedTuple):
    id: int
    name: str


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def enrol(connection: Connection, name: str, now: float) -> Member:
    added = insert(players).values(name=name, created_at=now).returning(players.c.id)
    return Member(connection.execute(added).scalar_one(), name)


def issue_credential(connection: Connection, player_id: int, now: float) -> str:
    """A new secret for one browser."""
    secret = secrets.token_urlsafe(32)
    connection.execute(insert(credentials).values(digest=digest(secret), player_id=player_id, created_at=now))
    return secret


def recognise(connection: Connection, secret: str) -> Member | None:
    row = connection.execute(_BY_DIGEST, {"d": digest(secret)}).first()
    return None if row is None else Member(*row)


def rename(connection: Connection, player_id: int, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))
