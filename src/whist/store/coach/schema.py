"""Reviews, and links that let others play a deal."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text, UniqueConstraint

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

deal_links = Table(
    "deal_links",
    metadata,
    Column("token", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("deal_number", Integer, nullable=False),
    UniqueConstraint("game_id", "deal_number", "player_id"),
)

deal_attempts = Table(
    "deal_attempts",
    metadata,
    Column("token", ForeignKey("deal_links.token", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)
