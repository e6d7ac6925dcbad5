"""Fit the weights of Medium's features, so that it seldom plays a card that Hard's network rates far behind.

The examples are the choices that Medium meets, against itself and against beginners in turn. Each weight is
held to its feature's sign. The weights are printed, and with --write they are saved. New weights change the
play, so a second run refines them.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.optimize import minimize

from whist import Game, Hand, Side
from whist.lab.baselines import Tips
from whist.players.hard.search import policy_values
from whist.players.medium.model import WEIGHTS, LinearModel
from whist.players.medium.player import MODELS, apply_rules
from whist.players.medium.situation import Situation

NO_TRUMPS_EVERY = 12
TOLERANCE = 0.15
"""A card that is this many tricks behind the best counts as 1/e of a right answer."""
PENALTY = 0.3
"""On the squares of the weights, which keeps a rare feature from being fitted to chance."""

Example = tuple[list[list[float]], list[float]]
"""One choice: each candidate card's features, and its value in tricks."""


def examples(seed: int) -> Iterator[tuple[LinearModel, Example]]:
    """The choices that a model makes in one deal."""
    hand = Game.start(rng=Random(seed)).hand
    if seed % NO_TRUMPS_EVERY == 0:
        hand = Hand(hand.deal, hand.dealer, None)
    while seat := hand.turn:
        view = hand.view(seat)
        if seed % 2 and seat.side is Side.EW:
            hand = hand.play(Tips().choose(view))
            continue
        card, rule = apply_rules(view)
        if rule in MODELS:
            situation, (model, candidates) = Situation(view), MODELS[rule]
            if len(cards := candidates(situation)) > 1:
                values = policy_values(view)
                yield model, ([model.measures(situation, c) for c in cards], [values[c] for c in cards])
        hand = hand.play(card)


def fit(model: LinearModel, choices: list[Example]) -> dict[str, float]:
    """The weights under which a card drawn by the softmax of its score is most often right."""
    features = np.array([row for rows, _ in choices for row in rows], float)
    rightness = np.exp([(value - max(values)) / TOLERANCE for _, values in choices for value in values])
    choice = np.repeat(np.arange(len(choices)), [len(values) for _, values in choices])

    def loss_and_gradient(weights):
        odds = np.exp(features @ weights)
        total, right = np.bincount(choice, odds), np.bincount(choice, odds * rightness)
        loss = np.log(total / right).sum() + PENALTY * weights @ weights
        return loss, (
            odds / total[choice] - odds * rightness / right[choice]
        ) @ features + 2 * PENALTY * weights

    bounds = [(0, None) if feature.sign > 0 else (None, 0) for feature in model.features]
    weights = minimize(loss_and_gradient, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    return {feature.name: round(weight, 1) for feature, weight in zip(model.features, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=300_000)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    choices = defaultdict(list)
    for seed in range(options.seed, options.seed + options.deals):
        for model, example in examples(seed):
            choices[model].append(example)
    text = json.dumps({model.name: fit(model, choices[model]) for model, _ in MODELS.values()}, indent=2)
    print(text)
    if options.write:
        WEIGHTS.write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
