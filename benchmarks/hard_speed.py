"""Hard's time for a choice on one core, at several budgets. Turns with one legal card are not counted."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import mean, quantiles

from whist import Game, View
from whist.players.hard import DEFAULT_SAMPLES, Hard


def choices(hands: int) -> list[View]:
    """The real choices of hands that the network plays against itself."""
    views, player = [], Hard(samples=0)
    for seed in range(hands):
        game = Game.start(rng=Random(seed))
        while seat := game.hand.turn:
            views.append(game.view(seat))
            game = game.play(player.choose(game.view(seat)))
    return [view for view in views if len(view.legal_cards) > 1]


def report(name: str, think: Callable[[View, int], object], views: list[View]) -> None:
    times = []
    for seed, view in enumerate(views):
        start = time.process_time()
        think(view, seed)
        times.append(1000 * (time.process_time() - start))
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name:22} mean {mean(times):6.2f} ms, p99 {p99:6.2f} ms over {len(times)} choices", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10)
    hands = parser.parse_args().hands
    for samples in (0, DEFAULT_SAMPLES // 16, DEFAULT_SAMPLES // 4, DEFAULT_SAMPLES):
        report(f"choose, {samples} samples", Hard(samples).choose, choices(hands))
    report("evaluate", Hard().evaluate, choices(max(1, hands // 3)))


if __name__ == "__main__":
    main()
