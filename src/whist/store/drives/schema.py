"""A drive is one row, which changes by version.

Its `state` names people by their numbers in the drive, never by their ids.
"""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from whist.store.columns import counts, metadata, player

drives = Table(
    "drives",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("secret", Text, nullable=False),
    Column("organiser_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("circle_id", ForeignKey("circles.id", ondelete="SET NULL"), index=True),
    *counts("version"),
    Column("stage", Text, nullable=False),
    Column("plan", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
)

entrants = Table(
    "drive_entrants",
    metadata,
    Column("drive_id", ForeignKey("drives.id", ondelete="CASCADE"), primary_key=True),
    player(),
    *counts("number"),
    Column("card", Integer),
    Column("arrived_at", Double, nullable=False),
    Column("present_until", Double, nullable=False),
    Column("role", Text, nullable=False),
    Index(None, "player_id"),
)
