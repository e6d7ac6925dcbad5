"""`whist arena`: a duplicate match between two players."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from whist import Trumps, WhistError

if TYPE_CHECKING:
    from whist.lab.arena import Result
    from whist.lab.duplicate import Match

_DEALS_FOR_A_VERDICT = 30
_PLAYERS = "easy, medium, hard, hard:SAMPLES, tips, random, pimc:LAYOUTS, or cmd:COMMAND for your own bot."


def arena(
    first: Annotated[str, typer.Argument(help=_PLAYERS)],
    second: Annotated[str, typer.Argument(help="The opponent, named in the same way.")],
    deals: Annotated[int, typer.Option(min=2, max=100_000, help="Each is played twice.")] = 200,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the players' choices.")] = 1,
    partner: Annotated[str | None, typer.Option(help="A different player to partner the first.")] = None,
    trumps: Annotated[Trumps, typer.Option(help="How each hand gets its trumps.")] = Trumps.LAST_CARD,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="one a core")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a program may take for a card.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure one player against another: every deal is played twice, with the sides swapped."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from whist.lab.arena import available_cores, run
    from whist.lab.duplicate import Match

    if not 0 < timeout <= 3600:
        raise WhistError("the timeout must be above 0 and at most 3600 seconds")
    match, console = Match(first, second, partner, deals, seed, trumps, timeout), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Deals", total=deals)
        result = run(match, workers or available_cores(), lambda: progress.advance(task))
    print(_json(match, result) if as_json else _words(match, result))


def _json(match: "Match", result: "Result") -> str:
    players = {role: {"name": name, **result.paces[role]._asdict()} for role, name in match.entrants.items()}
    figures = {"gain": result.gain, "standard_error": result.standard_error, "interval": result.interval}
    return json.dumps(
        {"deals": match.deals, "seed": match.seed, "trumps": match.trumps, **figures, **players}
    )


def _words(match: "Match", result: "Result") -> str:
    low, high = result.interval
    side = f"{match.first} with {match.partner}" if match.partner else match.first
    if match.deals < _DEALS_FOR_A_VERDICT:
        verdict = "too few deals to trust"
    elif low <= 0 <= high:
        verdict = "too close to call"
    else:
        verdict = f"{side if low > 0 else match.second} is stronger"
    lines = [
        f"{side} against {match.second}, {match.deals:,} deals, seed {match.seed}",
        f"{result.gain:+.3f} ± {result.standard_error:.3f} tricks per hand",
        f"95% interval {low:+.3f} to {high:+.3f}: {verdict}",
    ]
    for role, name in match.entrants.items():
        pace = result.paces[role]
        lines.append(f"{name}: mean {pace.mean_ms:.2f} ms, p99 {pace.p99_ms:.2f} ms a choice")
    return "\n".join(lines)
