"""A row for each mark of progress."""

from sqlalchemy import (
    Column,
    Double,
    Table,
    Text,
)

from whist.store.columns import metadata, player

progress_marks = Table(
    "progress_marks",
    metadata,
    player(),
    Column("key", Text, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("facts", Text, nullable=False),
)
