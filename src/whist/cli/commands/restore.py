"""`whist restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from whist.cli.options import DatabaseOption


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Fill a new database from a backup, before starting a server on it."""
    from whist.server.settings import Settings
    from whist.store import backup
    from whist.store.opening import open_database

    with closing(open_database(Settings.read(database=database).database)) as target:
        print(f"Restored {backup.restore(file, target):,} rows from {file}")
