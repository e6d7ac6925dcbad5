"""What runs inside a worker process. It imports little, so that a worker starts quickly."""

import os
import signal
import sys
from contextlib import suppress
from functools import cache
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from threading import Thread

from whist.players import Player
from whist.rules.cards import Card
from whist.rules.view import View


def serve_jobs(line: Connection, niceness: int) -> None:
    """Answer each job with its result or its error. One that goes past its budget ends this process."""
    # Ctrl-C reaches every process of the terminal, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    if sys.platform != "win32":
        os.nice(niceness)
    exit_with_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            job, arguments, budget = line.recv()
            if sys.platform != "win32":
                # This counts processor time alone, and its signal stops even the solver's own code.
                signal.setitimer(signal.ITIMER_PROF, budget)
            try:
                answer: tuple[object, Exception | None] = job(*arguments), None
            except Exception as error:
                answer = None, error
            if sys.platform != "win32":
                signal.setitimer(signal.ITIMER_PROF, 0)
            line.send(answer)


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
