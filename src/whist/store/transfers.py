"""Transfer codes, which let another device play as the same person. Only their digests are kept."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select

from whist.club.seating import CODE_SIGNS, plain_code
from whist.store.database import upsert
from whist.store.players import Member, digest
from whist.store.schema.players import credentials, players
from whist.store.schema.results import transfer_codes

# Twenty signs are 92 bits: too many to guess, even for someone who has the digests.
_GROUPS, _GROUP_LENGTH = 5, 4


class Access(NamedTuple):
    devices: int
    code_made_at: float | None


def access(connection: Connection, player_id: int) -> Access:
    """The ways in to a player's record."""
    devices = select(func.count()).where(credentials.c.player_id == player_id)
    made_at = select(transfer_codes.c.created_at).where(transfer_codes.c.player_id == player_id)
    return Access(connection.execute(devices).scalar_one(), connection.scalar(made_at))


def issue(connection: Connection, player_id: int, now: float) -> str:
    """A new code, which replaces the player's last."""
    groups = ("".join(secrets.choice(CODE_SIGNS) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))
    code = "-".join(groups)
    new = {"digest": digest(plain_code(code)), "created_at": now}
    write = upsert(connection, transfer_codes).values(player_id=player_id, **new)
    connection.execute(write.on_conflict_do_update(index_elements=["player_id"], set_=new))
    return code


def owner(connection: Connection, code: str) -> Member | None:
    query = select(players.c.id, players.c.name).join(transfer_codes)
    row = connection.execute(query.where(transfer_codes.c.digest == digest(plain_code(code)))).first()
    return None if row is None else Member(*row)


def revoke(connection: Connection, player_id: int) -> None:
    connection.execute(delete(transfer_codes).where(transfer_codes.c.player_id == player_id))


def sign_out_others(connection: Connection, player_id: int, own_secret: str) -> None:
    """Leave one device as the only way in. The code goes too, or it would let the others back."""
    others = credentials.c.digest != digest(own_secret)
    connection.execute(delete(credentials).where(credentials.c.player_id == player_id, others))
    revoke(connection, player_id)
