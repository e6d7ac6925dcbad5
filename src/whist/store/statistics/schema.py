"""A row for each finished hand of each player."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from whist.store.columns import Id, counts, metadata, player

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
    Column("ended_at", Double, nullable=False, server_default="0"),
    # Both are null until the hand has been judged for the rating. `costs` is JSON.
    Column("judge_version", Integer),
    Column("costs", Text),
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
