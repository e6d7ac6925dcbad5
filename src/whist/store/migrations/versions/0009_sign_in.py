"""The machine's own player, and who has answered the offer of a recovery link."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("is_owner", "recovery_answered"):
        op.add_column("players", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
