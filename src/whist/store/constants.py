"""Values that are made on the first start and then kept."""

import secrets

from sqlalchemy import Column, Table, Text, select

from whist.store.columns import metadata
from whist.store.database import Database, insert_new

constants = Table(
    "constants",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


def random_constant(database: Database, name: str, size: int) -> str:
    """A stored value of `size` random bytes in hexadecimal. It is made once, and all servers share it."""
    with database.write() as connection:
        insert_new(connection, constants, name=name, value=secrets.token_hex(size))
        value: str = connection.execute(
            select(constants.c.value).where(constants.c.name == name)
        ).scalar_one()
    return value


def probe(database: Database) -> None:
    """Read something, to show that the database can be used."""
    with database.read() as connection:
        connection.scalar(select(constants.c.name).limit(1))
