"""Alembic's migrations. A file in `versions` is named after its revision, and revisions count up."""

from pathlib import Path

from sqlalchemy import Connection

_FOLDER = Path(__file__).parent

REVISIONS = sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def upgrade(connection: Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    # Imported here, so that an ordinary start does not wait for Alembic.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
