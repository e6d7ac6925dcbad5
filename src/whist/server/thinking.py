"""What runs inside a worker process. It imports little, so that a worker starts quickly."""

import os
import signal
from functools import cache
from multiprocessing import parent_process
from threading import Thread

from whist.players import Player
from whist.rules.cards import Card
from whist.rules.view import View


def start_worker(niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    exit_with_parent()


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
