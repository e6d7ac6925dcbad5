"""Whole games between Hard playing to the score and Hard ignoring it.

Each run of deals is played twice with the sides swapped. A side that gains nothing from the score wins 50%.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from dataclasses import replace
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import mean, stdev

from whist import Game, Honours, Rules, Score, Side
from whist.players.hard import DEFAULT_SAMPLES, Hard
from whist.rules.points import Tally


def share_won(player: Hard, rules: Rules, score: Score, seed: int) -> float:
    """The share of a pair of games that playing to the score wins."""
    wins = 0
    for scoring in Side:
        rng = Random(seed)
        game = replace(Game.start(rules, rng), earlier=(Tally(score, *[Score()] * 4),))
        while not game.is_over:
            if seat := game.hand.turn:
                view = game.view(seat) if seat.side is scoring else game.hand.view(seat)
                game = game.play(player.choose(view, seed + len(view.plays)))
            else:
                game = game.next_hand(rng)
        wins += game.winner is scoring
    return wins / 2


def is_close(seed: int) -> bool:
    """Whether the network alone, in all four seats, splits the first hand seven to six."""
    hand = Game.start(rng=Random(seed)).hand
    while seat := hand.turn:
        hand = hand.play(Hard(0).choose(hand.view(seat)))
    return hand.view(hand.dealer).tricks_won(Side.NS) in (6, 7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=4, help="pairs of games; a verdict takes hundreds")
    parser.add_argument("--samples", type=int, default=DEFAULT_SAMPLES)
    parser.add_argument("--honours", type=Honours, default=Honours.OFF)
    parser.add_argument("--score", type=int, default=0, help="each side's at first; at 4 a hand is the game")
    parser.add_argument("--close", action="store_true", help="keep to the deals that the play can decide")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    player, rules, shares = Hard(options.samples), Rules(honours=options.honours), []
    seeds = (seed for seed in count(options.seed * 1_000_000) if not options.close or is_close(seed))
    for pair, seed in enumerate(islice(seeds, options.pairs), 1):
        shares.append(share_won(player, rules, Score(options.score, options.score), seed))
        if pair > 1 and (pair % 20 == 0 or pair == options.pairs):
            error = stdev(shares) / sqrt(pair)
            print(
                f"Playing to the score won {mean(shares):.1%} ± {error:.1%} of {2 * pair} games", flush=True
            )


if __name__ == "__main__":
    main()
