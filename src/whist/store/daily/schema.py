"""The Daily and the leaderboards."""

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
)

from whist.store.columns import Id, counts, metadata, player

RESULT = ("points_for", "points_against", "hands", "tricks")

daily_days = Table(
    "daily_days",
    metadata,
    Column("day", Date, primary_key=True),
    # Stored at the day's first game, so that changing the secret cannot give one day two sets of deals.
    Column("seed", Text, nullable=False),
    # When a server may next work on the day's yardsticks and par. Null once they are all stored.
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
    *counts("tricks"),
)

daily_yardsticks = Table(
    "daily_yardsticks",
    metadata,
    Column("day", Date, primary_key=True),
    Column("level", Text, primary_key=True),
    *counts(*RESULT, "merit", "points"),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    player(),
    Column("day", Date, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("ranked", Boolean, nullable=False),
)

# `points` is what the result has so far been credited with in `standings`.
daily_results = Table(
    "daily_results",
    metadata,
    player(),
    Column("day", Date, primary_key=True),
    Column("listed", Boolean, nullable=False),
    *counts(*RESULT, "merit", "points"),
    Index("ix_daily_results_board", "day", "listed", "merit", "points", "player_id"),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    player(),
    Column("board", Text, primary_key=True),
    *counts("points", "days"),
    Index("ix_standings_board", "board", "points", "player_id"),
    sqlite_with_rowid=False,
)

# How many players have each score on a board, so that finding a rank never counts players one by one.
board_scores = Table(
    "board_scores",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True, autoincrement=False),
    *counts("players"),
    sqlite_with_rowid=False,
)

# One row for each change to a day's results that `standings` may not reflect yet.
unsettled_days = Table(
    "unsettled_days",
    metadata,
    Column("id", Id, primary_key=True),
    Column("day", Date, nullable=False),
    sqlite_autoincrement=True,
)
