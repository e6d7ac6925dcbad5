"""What runs inside a worker process. It imports little, so that a worker starts quickly."""

import os
import signal
import sys
from collections.abc import Callable
from functools import cache
from multiprocessing import parent_process
from threading import Thread

from whist.players import Player
from whist.rules.cards import Card
from whist.rules.view import View


def prepare(niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    if sys.platform != "win32":
        os.nice(niceness)
    exit_with_parent()


def run_within(budget: float, job: Callable[..., object], *arguments: object) -> object:
    """Run a job, and end this process if it uses more than `budget` seconds of processor time."""
    if sys.platform == "win32":
        return job(*arguments)
    # This timer's signal stops even compiled code, such as the solver's.
    signal.setitimer(signal.ITIMER_PROF, budget)
    try:
        return job(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def exit_with_parent() -> None:
    """See that this process does not outlive a parent that is killed outright."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def hard_card(view: View, seed: int, effort: float) -> Card:
    """Hard's card with this share of its usual search. At 0 the network plays alone."""
    return _hard(effort).choose(view, seed)


@cache
def _hard(effort: float) -> Player:
    from whist.players.hard import DEFAULT_SAMPLES, Hard

    return Hard(round(DEFAULT_SAMPLES * effort))
