"""Alembic's entry point."""

from alembic import context

from whist.store.schema import metadata

context.configure(context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
