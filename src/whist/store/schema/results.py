"""The Daily, the leaderboards and statistics."""

from typing import Any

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
    text,
)

from whist.store.schema.base import Id, metadata


def _counts(*names: str) -> list[Column[Any]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _player(*, primary_key: bool = True) -> Column[Any]:
    key = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", key, primary_key=primary_key, nullable=False)


RESULT = ("points_for", "points_against", "hands", "tricks")
_RANKED = text("ranked_day IS NOT NULL")

daily_days = Table(
    "daily_days",
    metadata,
    Column("day", Date, primary_key=True),
    # Kept from the day's first game on, so that a change of secret cannot split a day's field.
    Column("seed", Text, nullable=False),
    # When a server may next set about the day's yardsticks and par. Null once they are all there.
    Column("measure_at", Double),
)

daily_replies = Table(
    "daily_replies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("position", Text, primary_key=True),
    Column("card", Text, nullable=False),
    sqlite_with_rowid=False,
)

daily_pars = Table(
    "daily_pars",
    metadata,
    Column("day", Date, primary_key=True),
    Column("hand_number", Integer, primary_key=True, autoincrement=False),
    *_counts("tricks"),
)

daily_yardsticks = Table(
    "daily_yardsticks",
    metadata,
    Column("day", Date, primary_key=True),
    Column("level", Text, primary_key=True),
    *_counts(*RESULT, "merit", "points"),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    _player(),
    Column("day", Date, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("ranked", Boolean, nullable=False),
)

# `points` is what the result has so far been credited with in `standings`.
daily_results = Table(
    "daily_results",
    metadata,
    _player(),
    Column("day", Date, primary_key=True),
    Column("listed", Boolean, nullable=False),
    *_counts(*RESULT, "merit", "points"),
    Index("ix_daily_results_board", "day", "listed", "merit", "points", "player_id"),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    _player(),
    Column("board", Text, primary_key=True),
    *_counts("points", "days"),
    Index("ix_standings_board", "board", "points", "player_id"),
    sqlite_with_rowid=False,
)

# How many players have each score on a board, so that finding a rank never counts players one by one.
board_scores = Table(
    "board_scores",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True, autoincrement=False),
    *_counts("players"),
    sqlite_with_rowid=False,
)

# A row for each change to a day's field that `standings` may not reflect yet.
unsettled_days = Table(
    "unsettled_days",
    metadata,
    Column("id", Id, primary_key=True),
    Column("day", Date, nullable=False),
    sqlite_autoincrement=True,
)

hand_records = Table(
    "hand_records",
    metadata,
    Column("id", Id, primary_key=True),
    _player(primary_key=False),
    Column("game_id", Text, nullable=False),
    *_counts("deal_number"),
    Column("ranked_day", Date),
    Column("in_session", Boolean, nullable=False),
    Column("category", Text, nullable=False),
    Column("assisted", Boolean, nullable=False),
    *_counts("tricks", "points_for", "points_against", "honour_points", "score_for", "score_against"),
    Column("game_won", Boolean),
    Column("trumps", Integer),
    Column("had_turned_card", Boolean),
    *_counts("aces", "high_cards"),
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
    _player(),
    Column("digest", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)
