"""Storing a table's visitors: those who watch it, and those who once had a seat at it."""

import json

from sqlalchemy import Connection, bindparam, delete, insert, select

from whist.club.tables.seated_table import SeatedTable, Stint, TableVisitor, VisitorStatus
from whist.rules.seats import Seat
from whist.store.members.schema import players
from whist.store.tables.schema import guests

_VISITORS = (
    select(players.c.id, players.c.name, *guests.c["arrived_at", "present_until"], players.c.portrait)
    .add_columns(*guests.c["number", "standing", "stints"])
    .join_from(guests, players)
    .where(guests.c.game_id == bindparam("game"))
    .order_by(guests.c.number)
)


def load(connection: Connection, table_id: str) -> tuple[TableVisitor, ...]:
    return tuple(
        TableVisitor(
            *row[:5],
            number=row.number,
            status=VisitorStatus(row.standing),
            stints=tuple(Stint(Seat(seat), *hands) for seat, *hands in json.loads(row.stints or "[]")),
        )
        for row in connection.execute(_VISITORS, {"game": table_id})
    )


def write(connection: Connection, seated: SeatedTable) -> None:
    connection.execute(delete(guests).filter_by(game_id=seated.id))
    for visitor in seated.visitors:
        row = {
            name: getattr(visitor, name) for name in ("player_id", "number", "arrived_at", "present_until")
        }
        stints = json.dumps(visitor.stints) if visitor.stints else None
        connection.execute(
            insert(guests), {"game_id": seated.id, "standing": visitor.status, "stints": stints, **row}
        )
