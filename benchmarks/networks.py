"""Two files of Hard's weights play each other, with no search, in a duplicate match.

Both are held to the conventions that a partner relies on, so that neither wins by breaking more of them.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from pathlib import Path

import numpy as np

from whist.lab.training import manners, simulator, sparring
from whist.players.hard import position as at
from whist.players.hard import weights
from whist.players.hard.features import Sight
from whist.players.hard.menu import Menu

FORBIDDEN = 1000


def cards_of(policy, rows):
    sight = Sight(rows)
    menu = Menu(sight.choices, sight.roles())
    scores = policy.score(policy.read(sight.own()), menu)[:, :, 0]
    firm = np.delete(manners.breaches(rows), manners.LONGEST_SUIT, axis=0)
    scores -= FORBIDDEN * sum(menu.among(cards) for cards in sight.slots(firm))
    scores += FORBIDDEN * menu.among(sight.choice_of(manners.opening_leads(rows)))
    cards = sight.cards(menu.at(scores.argmax(axis=0)))
    return sparring.proper_equals(rows, cards, sparring.advise(rows)[2])


def tricks(policies, rows):
    """Those of the first policy, which has seats 0 and 2."""
    for _ in range(52):
        cards = np.empty(len(rows), np.int64)
        for side, policy in enumerate(policies):
            if (on_turn := rows[:, at.TURN] % 2 == side).any():
                cards[on_turn] = cards_of(policy, rows[on_turn])
        simulator.play(rows, cards)
    return rows[:, at.WON]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the weights that the shipped ones play against")
    parser.add_argument("--thousands", type=int, default=10, help="of deals")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    policies = [weights.load().policy, weights.load(options.other).policy]
    rng, gains = np.random.default_rng(options.seed), []
    for _ in range(options.thousands):
        rows = simulator.deal(1000, rng)
        gains += ((tricks(policies, rows.copy()) - tricks(policies[::-1], rows)) / 2).tolist()
    print(f"{np.mean(gains):+.3f} ± {np.std(gains) / len(gains) ** 0.5:.3f} tricks over {len(gains)} deals")


if __name__ == "__main__":
    main()
