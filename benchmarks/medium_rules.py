"""Which of Medium's rules lose most? The coach reviews all four seats of deals that Medium plays.

To save time, a card that Hard's network alone would play is taken to lose nothing.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections import Counter
from random import Random
from statistics import mean, stdev

from whist import Game
from whist.analysis.findings import expectations
from whist.analysis.review import Choice, Verdict
from whist.players.hard import Hard
from whist.players.medium import decide


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="each is four hands")
    parser.add_argument("--seed", type=int, default=7000)
    options = parser.parse_args()
    network, uses, mistakes, lost, by_deal = Hard(0), Counter(), Counter(), Counter(), []
    for seed in range(options.seed, options.seed + options.deals):
        hand, before = Game.start(rng=Random(seed)).hand, mistakes.total()
        while seat := hand.turn:
            view = hand.view(seat)
            card, rule = decide(view)
            uses[rule.name] += 1
            if network.choose(view) != card:
                choice = Choice(view, card, expectations(view))
                lost[rule.name] += choice.loss
                mistakes[rule.name] += choice.verdict is Verdict.MISTAKE
            hand = hand.play(card)
        by_deal.append((mistakes.total() - before) / 4)
    print(f"{'Rule':28} {'Uses':>6} {'Mistakes':>9} {'Tricks lost':>12}")
    for name, tricks in lost.most_common():
        print(f"{name:28} {uses[name]:6} {mistakes[name]:9} {tricks:12.1f}")
    print(f"Mistakes a hand: {mean(by_deal):.2f} ± {stdev(by_deal) / len(by_deal) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
