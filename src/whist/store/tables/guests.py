"""The people round a table who watch it, or who have had a seat that they have no longer."""

import json

from sqlalchemy import Connection, bindparam, delete, insert, select

from whist.club.table.sitting import Guest, Sitting, Standing, Stint
from whist.rules.seats import Seat
from whist.store.members.schema import players
from whist.store.tables.schema import guests

_GUESTS = (
    select(players.c.id, players.c.name, *guests.c["arrived_at", "present_until"], players.c.portrait)
    .add_columns(*guests.c["number", "standing", "stints"])
    .join_from(guests, players)
    .where(guests.c.game_id == bindparam("game"))
    .order_by(guests.c.number)
)


def load(connection: Connection, table_id: str) -> tuple[Guest, ...]:
    return tuple(
        Guest(
            *row[:5],
            number=row.number,
            standing=Standing(row.standing),
            stints=tuple(Stint(Seat(seat), *hands) for seat, *hands in json.loads(row.stints or "[]")),
        )
        for row in connection.execute(_GUESTS, {"game": table_id})
    )


def write(connection: Connection, sitting: Sitting) -> None:
    connection.execute(delete(guests).filter_by(game_id=sitting.id))
    for guest in sitting.guests:
        row = {
            name: getattr(guest, name)
            for name in ("player_id", "number", "standing", "arrived_at", "present_until")
        }
        stints = json.dumps(guest.stints) if guest.stints else None
        connection.execute(insert(guests), {"game_id": sitting.id, "stints": stints, **row})
