"""What a review found in each counted hand."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("hand_records", sa.Column("tricks_lost", sa.Double))
    op.add_column("hand_records", sa.Column("mistakes", sa.Text))
