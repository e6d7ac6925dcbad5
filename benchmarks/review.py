"""Is the review honest, and is it quick? Each level plays South's cards in the same deals, among Mediums.

A weaker player should be told of more mistakes. With all hands open, which the verdict never sees,
a card that is called a mistake should turn out to take fewer tricks than the card that the review prefers.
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
        hand = hand.play(players[seat].choose(hand.view(seat), seed))
    return hand


def with_error(values: list[float]) -> str:
    return f"{mean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}" if values[1:] else "too few"


def spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"mean {mean(seconds):.2f} s, 95th percentile {p95:.2f} s, longest {max(seconds):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=15, help="for each level")
    parser.add_argument("--mistakes", type=int, default=0, help="play more hands until there are this many")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    parser.add_argument("--seed", type=int, default=5000)
    options = parser.parse_args()
    first, whole, everything = [], [], []
    find(played_hand(Level.MEDIUM, 0), REVIEWED, seconds=0)  # Loading Hard is no part of a review's time.
    for level in options.levels:
        hands = []
        while len(hands) < options.hands or sum(bool(each.mistake) for each in everything) < options.mistakes:
            hand = played_hand(level, options.seed + len(hands))
            start = time.process_time()
            findings = find(hand, REVIEWED, seconds=0)
            first.append(time.process_time() - start)
            hands.append(choices(hand, REVIEWED, find(hand, REVIEWED, findings)))
            whole.append(time.process_time() - start)
            everything += hands[-1]
        for verdict in (Verdict.MISTAKE, Verdict.SLIP, Verdict.UNLUCKY):
            counts = [sum(choice.verdict is verdict for choice in made) for made in hands]
            print(f"{level:6} {verdict:8} {with_error(counts)} a hand, in {len(hands)} hands", flush=True)
    for verdict in (Verdict.MISTAKE, Verdict.SLIP):
        found = [each for each in everything if each.verdict is verdict and each.exact]
        claimed = with_error([each.loss for each in found])
        real = with_error([each.exact[each.best] - each.exact[each.card] for each in found])
        print(f"Cost of a {verdict}: {claimed} tricks expected, {real} with hands open ({len(found)} cards)")
    print(f"Processor time to the first result: {spread(first)}")
    print(f"Processor time for the whole hand:  {spread(whole)}")


if __name__ == "__main__":
    main()
