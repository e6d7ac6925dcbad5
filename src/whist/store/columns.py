"""Helpers for declaring the schema. Times are seconds since the epoch."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite auto-increments only a column that is declared as plain INTEGER.
Id = BigInteger().with_variant(Integer, "sqlite")


def counts(*names: str) -> list[Column[Any]]:
    return [Column(name, Integer, nullable=False) for name in names]


def player(*, primary_key: bool = True) -> Column[Any]:
    key = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", key, primary_key=primary_key, nullable=False)
