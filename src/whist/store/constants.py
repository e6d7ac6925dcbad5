"""Values that are made on the first start and then kept."""

import secrets

from sqlalchemy import select

from whist.store.database import Database, upsert
from whist.store.schema.games import constants


def random_constant(database: Database, name: str, size: int) -> str:
    """`size` random bytes in hexadecimal, the same for every server on this database, for good."""
    with database.write() as connection:
        first = upsert(connection, constants).values(name=name, value=secrets.token_hex(size))
        connection.execute(first.on_conflict_do_nothing())
        value: str = connection.execute(
            select(constants.c.value).where(constants.c.name == name)
        ).scalar_one()
    return value
