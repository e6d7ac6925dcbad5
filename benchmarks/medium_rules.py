"""Which of Medium's rules lose most? The coach reviews all four seats of deals that Medium plays."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections import Counter
from random import Random
from statistics import mean, stdev

from whist.analysis.judging import loses_tricks, note
from whist.analysis.trials import expectations

from whist import Card, Game, View
from whist.analysis.review import Choice, Verdict
from whist.lab.entrants import entered
from whist.players.medium import decide


def reviewed(view: View, card: Card) -> Choice:
    """As in a review, but only a card that seems to lose gets the coach's second look."""
    expected = expectations(view)
    return Choice(
        view, card, expected, note=note(view, card, expected) if loses_tricks(card, expected) else None
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="each is four hands")
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--player", default="medium", help="another of the arena's players, to compare")
    options = parser.parse_args()
    uses, mistakes, lost, by_deal = Counter(), Counter(), Counter(), []
    with entered(options.player, timeout=60) as player:
        for seed in range(options.seed, options.seed + options.deals):
            hand, before = Game.start(rng=Random(seed)).hand, mistakes.total()
            while seat := hand.turn:
                view = hand.view(seat)
                card = player.choose(view, seed)
                if len(view.legal_cards) > 1:
                    choice = reviewed(view, card)
                    name = decide(view).rule.name if options.player == "medium" else "any"
                    uses[name] += 1
                    lost[name] += choice.loss
                    mistakes[name] += choice.verdict is Verdict.MISTAKE
                hand = hand.play(card)
            by_deal.append((mistakes.total() - before) / 4)
    print(f"{'Rule':32} {'Uses':>6} {'Mistakes':>9} {'Tricks lost':>12}")
    for name, tricks in lost.most_common():
        print(f"{name:32} {uses[name]:6} {mistakes[name]:9} {tricks:12.1f}")
    print(f"Mistakes a hand: {mean(by_deal):.2f} ± {stdev(by_deal) / len(by_deal) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
