"""Circles, and who is in them."""

from sqlalchemy import Column, ForeignKey, Index, Table, Text

from whist.store.columns import counts, metadata, player

circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
)

circle_members = Table(
    "circle_members",
    metadata,
    Column("circle_id", ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
    player(),
    *counts("number"),
    Index(None, "player_id"),
)
