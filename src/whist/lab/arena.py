"""Runs a match on many cores, and sums it up."""

import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, cast

from whist.lab.duplicate import Match, PlayedDeal, play_deals
from whist.lab.program import end_all
from whist.rules.errors import WhistError

_ERRORS_IN_95_PER_CENT = NormalDist().inv_cdf(0.975)


class Pace(NamedTuple):
    """A player's time for each turn that offered a choice."""

    mean_ms: float
    p99_ms: float


class Result(NamedTuple):
    gain: float
    """The first player's tricks per hand above 6.5."""
    standard_error: float
    paces: dict[str, Pace]

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the gain, by the normal approximation."""
        margin = _ERRORS_IN_95_PER_CENT * self.standard_error
        return self.gain - margin, self.gain + margin


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run(match: Match, workers: int = 1, on_deal: Callable[[], object] = lambda: None) -> Result:
    """Play a match of at least two deals. The number of workers does not change the result."""
    numbers, workers = range(1, match.deals + 1), min(workers, match.deals)
    shares = [numbers[start::workers] for start in range(workers)]
    gains: list[float] = []
    seconds: dict[str, list[float]] = {role: [] for role in match.entrants}
    with closing(_in_parallel(match, shares) if workers > 1 else play_deals(match, numbers)) as deals:
        for deal in deals:
            gains.append(deal.gain)
            for role, times in deal.seconds.items():
                seconds[role] += times
            on_deal()
    paces = {role: _pace(times) for role, times in seconds.items()}
    return Result(fmean(gains), stdev(gains) / len(gains) ** 0.5, paces)


def _pace(seconds: list[float]) -> Pace:
    return Pace(fmean(seconds) * 1000, sorted(seconds)[int(len(seconds) * 0.99)] * 1000)


def _in_parallel(match: Match, shares: list[range]) -> Generator[PlayedDeal, None, None]:
    # Not a pool: a worker must end its outside programs when the match stops early.
    context, workers, owed = get_context("spawn"), [], {}
    try:
        for share in shares:
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, share, theirs), daemon=True)
            worker.start()
            theirs.close()
            workers.append(worker)
            owed[ours] = len(share)
        while pipes := [pipe for pipe, deals in owed.items() if deals]:
            for pipe in cast(list[Connection], wait(pipes)):
                yield _receive(pipe)
                owed[pipe] -= 1
    except BaseException:
        for worker in workers:
            worker.terminate()
        raise
    finally:
        for worker in workers:
            worker.join()


def _receive(pipe: Connection) -> PlayedDeal:
    try:
        message: PlayedDeal | WhistError = pipe.recv()
    except EOFError:
        raise WhistError("a worker process of the match died") from None
    if isinstance(message, WhistError):
        raise message
    return message


def _stop(*_: object) -> None:
    end_all()
    sys.exit()


def _work(match: Match, numbers: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _stop)
    # Each worker has a core of its own, so NumPy's threads would only get in the others' way.
    for library in ("OMP", "OPENBLAS"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    with suppress(BrokenPipeError), closing(play_deals(match, numbers)) as deals:
        try:
            for deal in deals:
                pipe.send(deal)
        except WhistError as error:
            pipe.send(error)
