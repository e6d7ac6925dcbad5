"""Random hands a second: the batched simulator, beside OpenSpiel's spades driven from Python.

Both figures include the deal. OpenSpiel comes with the `benchmarks` extra.
"""

import argparse
import time
from collections.abc import Callable
from random import Random

import numpy as np
import pyspiel

from whist.lab.training import simulator

BATCH = 1024


def whist_batch(rng: np.random.Generator) -> int:
    rows = simulator.deal(BATCH, rng)
    for chances in rng.random((52, BATCH)):
        simulator.play(rows, simulator.random_cards(rows, chances))
    return BATCH


def spades_hand(game: pyspiel.Game, rng: Random) -> int:
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return 1


def rate(play: Callable[[], int], seconds: float) -> float:
    play()  # The first call compiles.
    hands, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        hands += play()
    return hands / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each of the two")
    seconds = parser.parse_args().seconds
    generator, game, rng = np.random.default_rng(1), pyspiel.load_game("spades"), Random(1)
    ours, theirs = (
        rate(lambda: whist_batch(generator), seconds),
        rate(lambda: spades_hand(game, rng), seconds),
    )
    print(f"Simulator:        {ours:10,.0f} hands a second")
    print(f"OpenSpiel spades: {theirs:10,.0f} hands a second")
    print(f"Ratio:            {ours / theirs:10.1f}")


if __name__ == "__main__":
    main()
