"""Players, and the secrets by which their browsers are known. Only digests of those are kept."""

import secrets
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from whist.store.schema.players import credentials, players
from whist.store.schema.results import daily_results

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


def withdraw_credential(connection: Connection, secret: str) -> None:
    connection.execute(delete(credentials).where(credentials.c.digest == digest(secret)))


def name_of(connection: Connection, player_id: int) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player_id))
    return name


def is_hidden(connection: Connection, player_id: int | None) -> bool:
    return bool(connection.scalar(select(players.c.hidden).where(players.c.id == player_id)))


class Listing(NamedTuple):
    id: int
    name: str
    hidden: bool
    dailies: int


def named_like(connection: Connection, text: str, most: int) -> list[Listing]:
    """The newest players whose names hold `text`, in any case."""
    # SQLite knows the capitals of ASCII alone, so the matching is done here.
    wanted = normalize("NFC", text).casefold()
    everyone = connection.execute(
        select(players.c.id, players.c.name, players.c.hidden).order_by(players.c.id.desc())
    )
    found = [row for row in everyone if wanted in row.name.casefold()][:most]
    dailies = select(func.count()).where(daily_results.c.player_id == bindparam("id"))
    return [Listing(*row, connection.execute(dailies, {"id": row.id}).scalar_one()) for row in found]
