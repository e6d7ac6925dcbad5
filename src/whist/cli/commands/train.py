"""`whist train`: train Hard's networks, from scratch or from trained weights."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from whist import WhistError


def train(
    folder: Annotated[Path, typer.Argument(help="Where the run is kept.")] = Path("training"),
    hands: Annotated[int, typer.Option(min=1, help="How many hands to learn from in a round.")] = 2_000_000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same run.")] = 1,
    rounds: Annotated[int, typer.Option(min=1, help="Raise it to take a finished run further.")] = 2,
    start: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Go on from this weights.npz.")
    ] = None,
    bfloat16: Annotated[
        bool, typer.Option("--bfloat16", help="Use 16-bit numbers: faster only if the processor has them.")
    ] = False,
) -> None:
    """Train Hard's networks by self-play. Stop it at any time: the same command carries on."""
    if not all(map(find_spec, ("torch", "numba", "pytorch_optimizer"))):
        raise WhistError(
            "training needs PyTorch, its optimisers and Numba: install Whist Club with its train extra"
        )
    from rich.progress import MofNCompleteColumn, Progress

    from whist.lab.training.run import Run

    run, total = Run(folder, hands, seed, rounds, start, bfloat16), hands * rounds
    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), speed_estimate_period=300
    ) as progress:
        task = progress.add_task("Hands", total=total, completed=min(run.hands_played, total))
        reported = len(run.curve)
        for _ in run.train():
            progress.update(task, completed=min(run.hands_played, total))
            for point in run.curve[reported:]:
                progress.console.print(
                    f"{point['hands']:>10,} hands:"
                    f" {point['against_beginners']:+.2f} tricks against beginners,"
                    f" {point['against_club_players']:+.2f} against club players"
                )
            reported = len(run.curve)
    print(f"The weights are in {folder / 'weights.npz'} and the learning curve in {folder / 'curve.csv'}.")
