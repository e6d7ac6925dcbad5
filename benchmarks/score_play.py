"""Endings between Hard playing to the score and Hard ignoring it, from four all, where a hand is the game.

The network alone plays the first six tricks, in which Hard takes no notice of the score. Each ending is then
played twice with the sides swapped, so a side that gains nothing wins 50%. Only close deals are kept: those
that the network alone would split seven to six.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import mean, stdev

from whist import Game, Hand, Rules, Score, Side, Stakes
from whist.players.hard import DEFAULT_SAMPLES, Hard
from whist.players.hard.search import SCORE_TRICKS

FOUR_ALL = Stakes(Score(4, 4), Rules())


def finish_with_cpu_players(player: Hard, hand: Hand, scoring: Side | None = None) -> Hand:
    while seat := hand.turn:
        view = hand.view(seat, FOUR_ALL if seat.side is scoring else None)
        hand = hand.play(player.choose(view, len(view.plays)))
    return hand


def close_endings(first_seed: int) -> Iterator[Hand]:
    for seed in count(first_seed):
        hand = finish_with_cpu_players(Hard(0), Game.start(rng=Random(seed)).hand)
        if hand.tricks_won(Side.NS) in (6, 7):
            yield hand.rewind(52 - 4 * SCORE_TRICKS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=20, help="of games; a verdict takes a thousand or more")
    parser.add_argument("--samples", type=int, default=DEFAULT_SAMPLES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    player, shares = Hard(options.samples), []
    for pair, ending in enumerate(islice(close_endings(options.seed * 1_000_000), options.pairs), 1):
        shares.append(
            mean(finish_with_cpu_players(player, ending, side).tricks_won(side) >= 7 for side in Side)
        )
        if pair > 1 and (pair % 50 == 0 or pair == options.pairs):
            error = stdev(shares) / sqrt(pair)
            print(
                f"Playing to the score won {mean(shares):.1%} ± {error:.1%} of {2 * pair} games", flush=True
            )


if __name__ == "__main__":
    main()
