"""`whist puzzles`."""

from pathlib import Path
from typing import Annotated

import typer

from whist import WhistError


def puzzles(
    file: Annotated[Path, typer.Argument(help="A new file to write, a puzzle a line.")],
    count: Annotated[int, typer.Option(min=10, max=100_000, help="How many to find.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed and players give the same puzzles.")] = 1,
) -> None:
    """Mine puzzles from play between CPU players. It takes about a second for each."""
    from rich.progress import track

    from whist.lab.mining import Miner

    if file.exists():
        raise WhistError(f"{file} already exists")
    mined = Miner().mine(count, seed)
    with file.open("w", encoding="utf-8", newline="\n") as lines:
        for puzzle in track(mined, "Puzzles", total=count):
            print(puzzle.line(), file=lines, flush=True)
