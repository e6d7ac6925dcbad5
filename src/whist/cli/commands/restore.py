"""`whist restore`."""

from pathlib import Path
from typing import Annotated

import typer

from whist.cli.options import DatabaseOption


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Fill a new database from a backup, before starting a server on it."""
    from whist.server.settings import Settings
    from whist.store import backup
    from whist.store.opening import name_of, parse

    target = Settings.read(database=database).database
    print(f"Restored {backup.restore(file, target):,} rows from {file} to {name_of(parse(target))}")
