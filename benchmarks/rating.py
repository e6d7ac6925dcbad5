"""Whether the playing rating measures strength, and where Easy, Medium and Hard stand on it.

Each player takes South in the same deals, with Medium in the other three seats.
"""

import argparse
import time
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

from whist import Game, Rank, Seat, Side
from whist.analysis.rating import judge_hand
from whist.club.statistics.rating import cost_by_part, rating
from whist.lab.baselines import Tips
from whist.players import Level
from whist.players.hard import Hard

DRAWS = 1000


class Careless:
    """Hard's network, with a share of its cards chosen at random."""

    def __init__(self, share):
        self.share = share

    def choose(self, view, seed):
        rng = Random(f"{seed} {len(view.hand)}")
        return rng.choice(view.legal_cards) if rng.random() < self.share else Hard(0).choose(view)


def played(player, seed):
    hand, medium = Game.start(rng=Random(seed)).hand, Level.MEDIUM.player()
    while seat := hand.turn:
        hand = hand.play((player if seat is Seat.SOUTH else medium).choose(hand.view(seat), seed))
    return hand


def judged(hand):
    return judge_hand(hand, Seat.SOUTH, [hand.plays.index(card) for card in hand.played_by(Seat.SOUTH)])


def strength(hand):
    """South's cards as dealt: 4 for an ace down to 1 for a jack, and 1.5 for each trump."""
    return sum(
        max(card.rank - Rank.TEN, 0) + 1.5 * (card.suit is hand.trump) for card in hand.deal[Seat.SOUTH]
    )


def coverage(costs, hands):
    """How often two standard errors reach the rating of all `costs`, in runs of so many drawn from them."""
    truth, rng = rating(costs).value, Random(hands)
    runs = (rating(rng.choices(costs, k=hands)) for _ in range(DRAWS))
    return fmean(abs(run.value - truth) <= 2 * run.error for run in runs)


def report(name, hands, baseline, most_judged):
    gains = [
        hand.tricks_won(Side.NS) - other.tricks_won(Side.NS)
        for hand, other in zip(hands, baseline, strict=False)
    ]
    started = time.process_time()
    costs = [judged(hand) for hand in sorted(hands[:most_judged], key=strength)]
    seconds = (time.process_time() - started) / len(costs)
    whole, worse, better = rating(costs), rating(costs[: len(costs) // 2]), rating(costs[len(costs) // 2 :])
    columns = [
        name,
        f"{fmean(gains):+.2f} ± {stdev(gains) / sqrt(len(gains)):.2f}",
        f"{whole.value:.0f} ± {whole.error:.0f}",
        f"{coverage(costs, 10):.0%}, {coverage(costs, 30):.0%}, {coverage(costs, 100):.0%}",
        f"{better.value - worse.value:+.0f} ± {hypot(better.error, worse.error):.0f}",
        " ".join(f"{cost.value:.2f}" for cost in cost_by_part(costs).values()),
        f"{fmean(hand.at_stake for hand in costs):.2f}",
        f"{seconds:.2f}",
    ]
    print(" | ".join(columns), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800, help="for the tricks really taken")
    parser.add_argument("--judged", type=int, default=250, help="how many of them are rated")
    parser.add_argument(
        "--hard-deals", type=int, default=120, help="Hard's search is slow, so it plays fewer"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.seed * 10**6, options.seed * 10**6 + options.deals)
    players = {"Easy": Level.EASY.player(), "Medium": Level.MEDIUM.player(), "The beginner's tips": Tips()}
    players |= {f"Network, {share}% at random": Careless(share / 100) for share in (10, 20, 30, 40)}
    print(
        "South | Tricks beside the network's | Rating | Covered at 10, 30, 100 hands | Good cards less poor",
        end="",
    )
    print(" | Leads, following, ruffing, discards | At stake | Seconds to judge a hand")
    baseline = [played(Hard(0), seed) for seed in seeds]
    for name, player in players.items():
        report(name, [played(player, seed) for seed in seeds], baseline, options.judged)
    report("Hard", [played(Hard(), seed) for seed in seeds[: options.hard_deals]], baseline, options.judged)


if __name__ == "__main__":
    main()
