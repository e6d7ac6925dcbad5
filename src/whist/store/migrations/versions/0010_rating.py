"""When each counted hand ended and what its cards cost, in place of what its review found."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("hand_records", sa.Column("ended_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("hand_records", sa.Column("judge_version", sa.Integer))
    op.add_column("hand_records", sa.Column("costs", sa.Text))
    # A hand's own time was not kept, so it takes that of the last move at its table.
    op.execute(
        """
        UPDATE hand_records
        SET ended_at = coalesce((SELECT waiting_since FROM games WHERE id = hand_records.game_id), 0)
        """
    )
    op.drop_column("hand_records", "tricks_lost")
    op.drop_column("hand_records", "mistakes")
