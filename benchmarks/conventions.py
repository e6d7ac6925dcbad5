"""How often a player keeps each convention, and how it does in the positions that partners complain of.

The conventions are counted in ordinary play against Medium. A convention is counted only where some legal
card would break it and no more pressing one forbids keeping it.
"""

import argparse
from collections import Counter

from tests.players import complaints
from whist import Side
from whist.lab.duplicate import Match
from whist.lab.entrants import entered
from whist.players.conventions import Convention, guidance
from whist.players.medium import Medium


def count_conventions(player, deals, seed):
    met, kept = Counter(), Counter()
    for number in range(1, deals + 1):
        hand = Match("", "", seed=seed).hand(number)
        while seat := hand.turn:
            view, is_measured = hand.view(seat), seat.side is Side.NS
            card = (player if is_measured else Medium()).choose(view, number)
            open_to_it = set(view.legal_cards)
            for convention, cards in guidance(view) if is_measured else ():
                if open_to_it & set(cards):
                    open_to_it &= set(cards) if card in cards else open_to_it
                    met[convention] += 1
                    kept[convention] += card in cards
            hand = hand.play(card)
    return met, kept


def show(title, kept, met):
    print(f"{title:62} {kept:5} of {met:5}" + (f" {kept / met:5.0%}" if met else ""))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="hard", help="named as for whist arena")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--positions", type=int, default=30, help="of each complaint")
    parser.add_argument("--seed", type=int, default=100_000)
    options = parser.parse_args()
    with entered(options.player, timeout=10) as player:
        met, kept = count_conventions(player, options.deals, options.seed)
        for convention in Convention:
            show(convention, kept[convention], met[convention])
        print()
        for family in complaints.FAMILIES:
            cases = complaints.positions(family, options.positions, options.seed)
            passed = sum(player.choose(view) in acceptable for view, acceptable in cases)
            show(family.__name__.replace("_", " "), passed, len(cases))


if __name__ == "__main__":
    main()
