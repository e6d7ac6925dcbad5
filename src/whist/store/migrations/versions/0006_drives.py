"""Circles, drives, the seal on a duplicate deal, and a friends' table's guests."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("games", sa.Column("sealed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "circles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "circle_members",
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.create_table(
        "drives",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("organiser_id", Id, sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("circle_id", sa.Text, sa.ForeignKey("circles.id", ondelete="SET NULL"), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "drive_entrants",
        sa.Column("drive_id", sa.Text, sa.ForeignKey("drives.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("card", sa.Integer),
        sa.Column("plays", sa.Boolean, nullable=False),
        sa.Column("wants_place", sa.Boolean, nullable=False),
        sa.Column("arrived_at", sa.Double, nullable=False),
        sa.Column("present_until", sa.Double, nullable=False),
    )
    op.create_table(
        "guests",
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("standing", sa.Text, nullable=False),
        sa.Column("stints", sa.Text),
        sa.Column("arrived_at", sa.Double, nullable=False),
        sa.Column("present_until", sa.Double, nullable=False),
    )
