"""Is the review honest, and is it quick? Each level plays South's cards in the same deals, among Mediums.

A weaker player should be told of more mistakes. And with all hands open, which the verdict never sees,
a mistake should turn out to have cost more than the card that the review prefers.
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import mean, quantiles, stdev

from whist import Game, Hand, Seat
from whist.analysis.findings import find
from whist.analysis.review import Verdict, choices
from whist.players import Level

REVIEWED = Seat.SOUTH


def played_hand(level: Level, seed: int) -> Hand:
    hand = Game.start(rng=Random(seed)).hand
    players = {seat: (level if seat is REVIEWED else Level.MEDIUM).player() for seat in Seat}
    while seat := hand.turn:
        # Seeds that the review does not use, so that Hard is not judged on its own samples.
        hand = hand.play(players[seat].choose(hand.view(seat), seed=1000 + seed))
    return hand


def with_error(values: list[int]) -> str:
    return f"{mean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}" if values[1:] else "too few"


def spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"mean {mean(seconds):.2f} s, 95th percentile {p95:.2f} s, longest {max(seconds):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=15, help="for each level")
    parser.add_argument("--seed", type=int, default=5000)
    options = parser.parse_args()
    first, whole, hindsight = [], [], []
    for level in Level:
        mistakes, unlucky = [], []
        for seed in range(options.seed, options.seed + options.hands):
            hand = played_hand(level, seed)
            start = time.process_time()
            findings = find(hand, REVIEWED, seconds=0)
            first.append(time.process_time() - start)
            made = choices(hand, REVIEWED, find(hand, REVIEWED, findings))
            whole.append(time.process_time() - start)
            wrong = [choice for choice in made if choice.verdict is Verdict.MISTAKE]
            mistakes.append(len(wrong))
            unlucky.append(sum(choice.verdict is Verdict.UNLUCKY for choice in made))
            hindsight += [each.exact[each.ranking[0]] - each.exact[each.card] for each in wrong if each.exact]
        print(f"{level:6}  mistakes a hand {with_error(mistakes)}, unlucky {with_error(unlucky)}", flush=True)
    print(f"With hands open, a mistake cost {with_error(hindsight)} tricks ({len(hindsight)} mistakes)")
    print(f"CPU time to the first result: {spread(first)}")
    print(f"CPU time for the whole hand:  {spread(whole)}")


if __name__ == "__main__":
    main()
