"""Finding a player's past tables."""

from sqlalchemy import Connection, select, tuple_

from whist.store.schema.games import games, seats

_LEAST_EVENTS = 4
"""Arranged, seated, dealt, and one more: no table with fewer has finished a hand."""


def tables_before(connection: Connection, player_id: int, before: str | None, most: int) -> list[str]:
    """The player's tables, the last played at first, starting after the table `before`."""
    order = (games.c.waiting_since, games.c.id)
    query = (
        select(games.c.id).join(seats).where(seats.c.player_id == player_id, games.c.version >= _LEAST_EVENTS)
    )
    if before is not None:
        last = games.alias()
        last_played = select(last.c.waiting_since).where(last.c.id == before).scalar_subquery()
        query = query.where(tuple_(*order) < tuple_(last_played, before))
    return list(connection.scalars(query.order_by(*(column.desc() for column in order)).limit(most)))
