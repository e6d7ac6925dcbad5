"""The current schema. Every change to it needs a migration."""

import whist.store.circles.schema
import whist.store.coach.schema
import whist.store.constants
import whist.store.daily.schema
import whist.store.drives.schema
import whist.store.history.schema
import whist.store.learning.schema
import whist.store.members.schema
import whist.store.statistics.schema
import whist.store.tables.schema  # noqa: F401
from whist.store.columns import metadata

__all__ = ["metadata"]
