"""The Daily, the leaderboards, statistics and transfer codes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_RESULT = ("points_for", "points_against", "hands", "tricks", "merit", "points")


def upgrade() -> None:
    op.add_column("players", sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("players", sa.Column("session_started_at", sa.Double))
    op.create_table(
        "transfer_codes",
        _player(),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    _create_daily()
    _create_boards()
    _create_statistics()


def _create_daily() -> None:
    op.create_table(
        "daily_days", _day(), sa.Column("seed", sa.Text, nullable=False), sa.Column("measure_at", sa.Double)
    )
    op.create_table(
        "daily_replies",
        _day(),
        sa.Column("position", sa.Text, primary_key=True),
        sa.Column("card", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("daily_pars", _day(), _numbered("hand_number"), *_counts("tricks"))
    op.create_table(
        "daily_yardsticks", _day(), sa.Column("level", sa.Text, primary_key=True), *_counts(*_RESULT)
    )
    op.create_table(
        "daily_attempts",
        _player(),
        _day(),
        _numbered("number"),
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True
        ),
        sa.Column("ranked", sa.Boolean, nullable=False),
    )


def _create_boards() -> None:
    op.create_table(
        "daily_results",
        _player(),
        _day(),
        sa.Column("listed", sa.Boolean, nullable=False),
        *_counts(*_RESULT),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_daily_results_board", "daily_results", ["day", "listed", "merit", "points", "player_id"]
    )
    op.create_table(
        "standings",
        _player(),
        sa.Column("board", sa.Text, primary_key=True),
        *_counts("points", "days"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_standings_board", "standings", ["board", "points", "player_id"])
    op.create_table(
        "board_scores",
        sa.Column("board", sa.Text, primary_key=True),
        _numbered("score"),
        *_counts("players"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "unsettled_days",
        sa.Column("id", Id, primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sqlite_autoincrement=True,
    )


def _create_statistics() -> None:
    op.create_table(
        "hand_records",
        sa.Column("id", Id, primary_key=True),
        _player(primary_key=False),
        sa.Column("game_id", sa.Text, nullable=False),
        *_counts("deal_number"),
        sa.Column("ranked_day", sa.Date),
        sa.Column("in_session", sa.Boolean, nullable=False),
        sa.Column("category", sa.Text, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        *_counts("tricks", "points_for", "points_against", "honour_points", "score_for", "score_against"),
        sa.Column("game_won", sa.Boolean),
        sa.Column("trumps", sa.Integer),
        sa.Column("had_turned_card", sa.Boolean),
        *_counts("aces", "high_cards"),
        sa.UniqueConstraint("player_id", "game_id", "deal_number"),
        sqlite_autoincrement=True,
    )
    ranked, columns = sa.text("ranked_day IS NOT NULL"), ["ranked_day", "deal_number", "tricks"]
    op.create_index(
        "ix_hand_records_spread", "hand_records", columns, sqlite_where=ranked, postgresql_where=ranked
    )


def _player(*, primary_key: bool = True) -> sa.Column[Any]:
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", Id, key, primary_key=primary_key, nullable=False)


def _day() -> sa.Column[Any]:
    return sa.Column("day", sa.Date, primary_key=True)


def _numbered(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _counts(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]
