"""Reviews and deal links."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("findings", sa.Text, nullable=False),
    )
    op.create_table(
        "deal_links",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sa.Column("deal_number", sa.Integer, nullable=False),
        sa.UniqueConstraint("game_id", "deal_number", "player_id"),
    )
    op.create_table(
        "deal_attempts",
        sa.Column("token", sa.Text, sa.ForeignKey("deal_links.token", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True
        ),
        sa.Column("created_at", sa.Double, nullable=False),
    )
