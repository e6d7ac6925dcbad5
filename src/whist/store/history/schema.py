"""Links that let others play a deal, and their attempts at it."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text, UniqueConstraint

from whist.store.columns import metadata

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
