"""Fit the points of Medium's maxims to what Hard's network thinks of the cards in Medium's own play.

The coach minds big losses and not small ones, so the points are chosen to make a big loss rare. They are
printed, or with --write put into the source. New points change the play, so a second run refines them.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import inspect
import re
from array import array
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch

from whist import Card, Game, Hand, View
from whist.players.hard.features import Sight
from whist.players.hard.history import History
from whist.players.hard.menu import Menu
from whist.players.hard.search import TRICKS_PER_SCORE
from whist.players.hard.weights import load
from whist.players.medium import Rule
from whist.players.medium.outlook import Outlook
from whist.players.medium.player import WEIGHINGS, choice
from whist.players.medium.reading import Reading
from whist.players.medium.weighing import Maxim, Weighing

NO_TRUMPS_EVERY = 12
POINTS_PER_LOG_ODDS = 10
RESTRAINT = 0.3
"""The price of large points, which keeps a rare maxim from being fitted to chance."""


def chance_of_mistake(loss: torch.Tensor) -> torch.Tensor:
    """Roughly how often the coach finds a mistake in a card that the network puts `loss` tricks behind."""
    return torch.where(loss > 0, 0.95 - 0.92 * torch.exp(-((loss / 0.27) ** 1.5)), 0)


class Examples:
    """One kind of choice, with a row for each card that was weighed."""

    def __init__(self, weighing: Weighing) -> None:
        self.weighing = weighing
        self.maxims = [maxim for group in weighing.groups for maxim in group.each]
        self.degrees, self.losses, self.sizes = array("f"), array("f"), []

    def add(self, view: View, losses: dict[Card, float]) -> None:
        reading = Reading(view)
        cards = self.weighing.cards(reading)
        if len(cards) > 1:
            hand = Outlook(reading)
            for card in cards:
                option = self.weighing.option(hand, card)
                for group in self.weighing.groups:
                    concerns = group.concern(option)
                    self.degrees.extend([concerns and maxim.degree(option) for maxim in group.each])
                self.losses.append(losses[card])
            self.sizes.append(len(cards))

    def fit(self) -> list[int]:
        """The points under which a card drawn by its points is least often a mistake."""
        degrees = torch.tensor(np.array(self.degrees)).reshape(len(self.losses), -1)
        risk = chance_of_mistake(torch.tensor(np.array(self.losses)))
        position = torch.repeat_interleave(torch.tensor(self.sizes))
        weights = torch.tensor([maxim.points / POINTS_PER_LOG_ODDS for maxim in self.maxims]).requires_grad_()
        optimiser = torch.optim.LBFGS([weights], max_iter=120, line_search_fn="strong_wolfe")

        def by_position(values: torch.Tensor) -> torch.Tensor:
            return torch.zeros(len(self.sizes), dtype=values.dtype).index_add(0, position, values)

        def objective() -> torch.Tensor:
            optimiser.zero_grad()
            odds = (degrees @ weights).double().exp()
            soundness = by_position(odds * torch.exp(-2 * risk)) / by_position(odds)
            total = -soundness.log().sum() + RESTRAINT * weights.square().sum()
            total.backward()
            return total

        optimiser.step(objective)
        return (POINTS_PER_LOG_ODDS * weights).round().int().tolist()


def network_losses(views: Sequence[View]) -> Iterator[dict[Card, float]]:
    """For each view, how many tricks the network puts each legal card behind its favourite."""
    histories, policy = [History(view) for view in views], load().policy
    sight = Sight(np.concatenate([history.now for history in histories]))
    menu = Menu(sight.choices, sight.roles())
    scores = policy.score(policy.read(sight.own()), menu)[:, :, 0]
    losses = (TRICKS_PER_SCORE * (scores.max(axis=0) - scores)).T.tolist()
    # The menu runs in the order of the cards' numbers, and names the last of each run that touches.
    lasts = np.array([sight.cards(np.maximum(row, 0)) for row in menu.choices]).T.tolist()
    for view, history, loss, last in zip(views, histories, losses, lasts, strict=True):
        yield {
            card: next(
                each for each, number in zip(loss, last, strict=True) if history.numbers[card] <= number
            )
            for card in view.legal_cards
        }


def weighed(seed: int) -> Iterator[tuple[View, Rule]]:
    """The views of one deal in which Medium weighs maxims, each with the rule that does."""
    hand = Game.start(rng=Random(seed)).hand
    if seed % NO_TRUMPS_EVERY == 0:
        hand = Hand(hand.deal, hand.dealer, None)
    while seat := hand.turn:
        view = hand.view(seat)
        card, rule = choice(view)
        if rule in WEIGHINGS:
            yield view, rule
        hand = hand.play(card)


def write(maxim: Maxim, points: int) -> None:
    path = Path(inspect.getfile(maxim.degree))
    decorator = rf'(?<=\.add\()(\s*)-?\d+(?=,\s*"{re.escape(maxim.saying)}")'
    path.write_text(re.sub(decorator, rf"\g<1>{points}", path.read_text("utf-8")), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=300_000)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    torch.set_num_threads(1)
    examples = {rule: Examples(weighing) for rule, weighing in WEIGHINGS.items()}
    for seed in range(options.seed, options.seed + options.deals):
        views, rules = zip(*weighed(seed), strict=True)
        for view, rule, losses in zip(views, rules, network_losses(views), strict=True):
            examples[rule].add(view, losses)
    for kind in examples.values():
        for maxim, points in zip(kind.maxims, kind.fit(), strict=True):
            print(f"{maxim.points:4} {points:4}  {maxim.saying}")
            if options.write:
                write(maxim, points)


if __name__ == "__main__":
    main()
