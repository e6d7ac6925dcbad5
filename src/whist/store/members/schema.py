"""Players, the secrets by which their browsers are known, and their counted hands."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

from whist.store.columns import Id, counts, metadata, player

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
    sqlite_autoincrement=True,
)

credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

_RANKED = text("ranked_day IS NOT NULL")

hand_records = Table(
    "hand_records",
    metadata,
    Column("id", Id, primary_key=True),
    player(primary_key=False),
    Column("game_id", Text, nullable=False),
    *counts("deal_number"),
    Column("ranked_day", Date),
    Column("in_session", Boolean, nullable=False),
    Column("category", Text, nullable=False),
    Column("assisted", Boolean, nullable=False),
    *counts("tricks", "points_for", "points_against", "honour_points", "score_for", "score_against"),
    Column("game_won", Boolean),
    Column("trumps", Integer),
    Column("had_turned_card", Boolean),
    *counts("aces", "high_cards"),
    Column("tricks_lost", Double),
    Column("mistakes", Text),
    UniqueConstraint("player_id", "game_id", "deal_number"),
    Index(
        "ix_hand_records_spread",
        "ranked_day",
        "deal_number",
        "tricks",
        sqlite_where=_RANKED,
        postgresql_where=_RANKED,
    ),
    sqlite_autoincrement=True,
)

transfer_codes = Table(
    "transfer_codes",
    metadata,
    player(),
    Column("digest", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)

progress_marks = Table(
    "progress_marks",
    metadata,
    player(),
    Column("key", Text, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("facts", Text, nullable=False),
)
