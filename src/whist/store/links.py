"""Links to finished hands, and each player's one attempt at a link's deal."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, select

from whist.store.database import upsert
from whist.store.schema.coach import deal_attempts, deal_links
from whist.store.schema.players import players

ATTEMPTS_SHOWN = 50


class Performance(NamedTuple):
    """Where to find one player's play of a deal."""

    player_id: int
    game_id: str
    deal_number: int = 1


def token_for(connection: Connection, shared: Performance) -> str:
    """The token of the link to a hand, made now unless it has one."""
    insert = upsert(connection, deal_links).values(token=secrets.token_hex(8), **shared._asdict())
    connection.execute(insert.on_conflict_do_nothing())
    return str(connection.scalar(select(deal_links.c.token).filter_by(**shared._asdict())))


def original(connection: Connection, token: str) -> Performance | None:
    query = select(*deal_links.c["player_id", "game_id", "deal_number"]).where(deal_links.c.token == token)
    row = connection.execute(query).first() if token.isascii() and token.isalnum() else None
    return None if row is None else Performance(*row)


def attempt(connection: Connection, token: str, player_id: int | None) -> Performance | None:
    query = select(*deal_attempts.c["player_id", "game_id"]).filter_by(token=token, player_id=player_id)
    row = connection.execute(query).first()
    return None if row is None else Performance(*row)


def latest_attempts(connection: Connection, token: str) -> list[Performance]:
    """Those of players whom the host has hidden are left out."""
    query = (
        select(*deal_attempts.c["player_id", "game_id"])
        .join(players)
        .where(deal_attempts.c.token == token, ~players.c.hidden)
        .order_by(deal_attempts.c.created_at.desc())
        .limit(ATTEMPTS_SHOWN)
    )
    return [Performance(*row) for row in connection.execute(query)]


def add_attempt(connection: Connection, token: str, player_id: int, game_id: str, now: float) -> bool:
    """False if the player has an attempt already."""
    insert = upsert(connection, deal_attempts).values(
        token=token, player_id=player_id, game_id=game_id, created_at=now
    )
    return connection.scalar(insert.on_conflict_do_nothing().returning(deal_attempts.c.token)) is not None


def played_from(connection: Connection, game_id: str) -> str | None:
    """The token of the link that a practice game is an attempt at."""
    token: str | None = connection.scalar(select(deal_attempts.c.token).filter_by(game_id=game_id))
    return token
