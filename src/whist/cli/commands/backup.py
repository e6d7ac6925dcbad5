"""`whist backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from whist.cli.options import DatabaseOption


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], database: DatabaseOption = None
) -> None:
    """Copy the whole database to a file. The server can go on running."""
    from whist.server.settings import Settings
    from whist.store.backup import back_up
    from whist.store.opening import name_of, open_database

    with closing(open_database(Settings.read(database=database).database, create=False)) as source:
        print(f"Wrote {back_up(source, file):,} rows from {name_of(source.url)} to {file}")
