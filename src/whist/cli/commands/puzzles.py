"""`whist puzzles`."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from whist import WhistError


def puzzles(
    file: Annotated[Path, typer.Argument(help="A new file to write, a puzzle a line.")],
    count: Annotated[int, typer.Option(min=10, max=100_000, help="How many to find.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed and players give the same puzzles.")] = 1,
    theme: Annotated[str | None, typer.Option(help="Look only for a rare theme, such as finesse.")] = None,
) -> None:
    """Mine puzzles from play between CPU players. Each takes a few seconds, or more for a rare theme."""
    from rich.progress import track

    from whist.lab.mining import RARE_THEMES, mine

    if file.exists():
        raise WhistError(f"{file} already exists")
    if theme not in (None, *RARE_THEMES):
        raise WhistError(f"the theme must be one of {', '.join(RARE_THEMES)}")
    mined = islice(mine(seed, theme), count)
    with file.open("w", encoding="utf-8", newline="\n") as lines:
        for puzzle in track(mined, "Puzzles", total=count):
            print(puzzle.line(), file=lines, flush=True)
