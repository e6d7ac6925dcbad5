"""Portraits, when a table was last played at, where its cards came from, and the age of reviews."""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_REPEATED_CARDS = """
    SELECT games.id, setup.event, deal.event, deal_attempts.token
    FROM games
    JOIN events setup ON setup.game_id = games.id AND setup.version = 1
    JOIN events deal ON deal.game_id = games.id AND deal.version = 3
    LEFT JOIN deal_attempts ON deal_attempts.game_id = games.id
    LEFT JOIN daily_attempts ON daily_attempts.game_id = games.id
    WHERE games.mode = 'practice' OR daily_attempts.number > 1
"""


def upgrade() -> None:
    op.add_column("players", sa.Column("portrait", sa.Text))
    op.add_column("games", sa.Column("touched_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("finished_hands", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        """
        UPDATE games SET touched_at = waiting_since, finished_hands = (
            SELECT count(*) FROM events WHERE game_id = games.id AND substr(event, 3, 5) = 'dealt'
        ) - CASE status WHEN 'playing' THEN 1 ELSE 0 END
        """
    )
    op.add_column("reviews", sa.Column("kept_at", sa.Double, nullable=False, server_default="0"))
    op.execute(sa.text("UPDATE reviews SET kept_at = :now").bindparams(now=time.time()))
    op.create_index("ix_reviews_kept_at", "reviews", ["kept_at"])
    _note_origins(op.get_bind())


def _note_origins(connection: sa.Connection) -> None:
    for game_id, setup, deal, token in connection.execute(sa.text(_REPEATED_CARDS)).all():
        (kind, fields), earlier_plays = json.loads(setup), json.loads(deal)[-1]
        fields["origin"] = "link" if token else "retry" if earlier_plays else "replay"
        connection.execute(
            sa.text("UPDATE events SET event = :event WHERE game_id = :game AND version = 1"),
            {"event": json.dumps([kind, fields], separators=(",", ":")), "game": game_id},
        )
