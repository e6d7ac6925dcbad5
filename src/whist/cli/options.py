"""Options that several commands take."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="WHIST_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, SQLite in your data folder.",
    ),
]
