"""Tables and their logs. A table is stored in `games`, whose columns summarise its log for queries."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, false, text

from whist.store.columns import metadata, player

_OWED = text("cpu_owed_since IS NOT NULL")

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("code", Text, unique=True),
    Column("created_at", Double, nullable=False),
    Column("waiting_since", Double, nullable=False),
    Column("cpu_owed_since", Double),
    # When a person, and not a CPU player, last changed it.
    Column("touched_at", Double, nullable=False, server_default="0"),
    Column("finished_hands", Integer, nullable=False, server_default="0"),
    Column("sealed", Boolean, nullable=False, server_default=false()),
    Index(None, "cpu_owed_since", sqlite_where=_OWED, postgresql_where=_OWED),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("arrived_at", Double, nullable=False),
    Column("present_until", Double, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

guests = Table(
    "guests",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    player(),
    Column("number", Integer, nullable=False),
    Column("standing", Text, nullable=False),
    # As JSON, or null for someone who has only watched.
    Column("stints", Text),
    Column("arrived_at", Double, nullable=False),
    Column("present_until", Double, nullable=False),
    Index(None, "player_id"),
)
