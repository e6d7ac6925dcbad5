"""Reviews."""

from sqlalchemy import Column, Double, Integer, Table, Text

from whist.store.columns import metadata

# A review follows from the cards alone, so it is filed under their digest and names no player or game.
reviews = Table(
    "reviews",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("findings", Text, nullable=False),
    Column("kept_at", Double, nullable=False, server_default="0", index=True),
)
