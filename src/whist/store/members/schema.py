"""Players, and the secrets and transfer codes by which they are known."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Table,
    Text,
    false,
)

from whist.store.columns import Id, metadata, player

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("hidden", Boolean, nullable=False, server_default=false()),
    Column("session_started_at", Double),
    Column("portrait", Text),
    Column("settings", Text),
    Column("is_owner", Boolean, nullable=False, server_default=false()),
    Column("recovery_answered", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

transfer_codes = Table(
    "transfer_codes",
    metadata,
    player(),
    Column("digest", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)
