"""Hard: the policy's instinct, checked by trying its best cards in layouts that fit the play."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from whist.players.hard import stakes
from whist.players.hard.features import Sight
from whist.players.hard.history import History
from whist.players.hard.inference import imagine
from whist.players.hard.manners import conventional, expectations, most_expected
from whist.players.hard.menu import Menu
from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import try_cards
from whist.players.hard.weights import Networks, load
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

DEFAULT_SAMPLES = 48
EVALUATION_FACTOR = 3
"""How many times more layouts `evaluate` uses than `choose`."""
MOST_CARDS_TRIED = 4
TRICKS_PER_SCORE = 0.022
"""What a unit of the policy's log odds is worth."""
MOST_TRUST, HALF_TRUST_SAMPLES = 0.9, 8
"""The search's share in a card's value, beside the policy's, grows with the number of samples."""


class Estimate(NamedTuple):
    """What a card is expected to bring, given only what the seat has seen."""

    tricks: float
    """The side's tricks for the whole hand, those already won included."""
    error: float
    """The standard error of `tricks`."""
    gap_error: float
    """The standard error of the gap to the best card. It is smaller, as both meet the same layouts."""


class Option(NamedTuple):
    """Legal cards that touch, and so are worth the same."""

    cards: tuple[Card, ...]
    instinct: float
    """How far, in tricks, the policy puts them below its first choice: zero or less."""


class Hard:
    """`samples` is the number of layouts in which cards are tried. With none, the network plays alone."""

    def __init__(self, samples: int = DEFAULT_SAMPLES, networks: Networks | None = None) -> None:
        if samples < 0:
            raise WhistError(f"the number of samples cannot be negative, as {samples} is")
        self.samples, self._networks = samples, networks or load()

    def choose(self, view: View, seed: int = 0) -> Card:
        if len(_legal_cards(view)) == 1:
            return view.legal_cards[0]
        history, expected = History(view), expectations(view)
        instincts = {
            conventional(dict.fromkeys(cards, 0.0), expected): instinct
            for cards, instinct in self._options(view, history)
        }
        if not self.samples or len(instincts) == 1:
            return conventional(instincts, expected)

        cards = list(dict.fromkeys([*list(instincts)[:MOST_CARDS_TRIED], most_expected(instincts, expected)]))
        found = self._search(view, history, cards, _generator(seed))
        trust = MOST_TRUST * self.samples / (self.samples + HALF_TRUST_SAMPLES)
        values = {card: trust * found[card] + (1 - trust) * instincts[card] for card in cards}
        return conventional(values, expected)

    def evaluate(self, view: View, seed: int = 0) -> dict[Card, Estimate]:
        """The expected tricks of every legal card, whatever the score."""
        _legal_cards(view)
        history, rng = History(view), _generator(seed)
        options = self._options(view, history)
        worlds = imagine(self._networks.policy, history, EVALUATION_FACTOR * max(self.samples, 8), rng)
        numbers = [history.numbers[option.cards[-1]] for option in options]
        tricks = try_cards(self._networks, history, worlds, numbers, rng).mean
        best = tricks[tricks.mean(axis=1).argmax()]
        estimates = {
            card: Estimate(
                float(each.mean()), _error(each, worlds.layouts), _error(best - each, worlds.layouts)
            )
            for option, each in zip(options, tricks, strict=True)
            for card in option.cards
        }
        return {card: estimates[card] for card in view.legal_cards}

    def _options(self, view: View, history: History) -> list[Option]:
        """The policy's favourite first."""
        sight, policy = Sight(history.now), self._networks.policy
        menu = Menu(sight.choices, sight.roles())
        scores = policy.score(policy.read(sight.own()), menu)[:, 0, 0]
        instincts = TRICKS_PER_SCORE * (scores - scores.max())
        # The menu runs in the order of the cards' numbers, and names the last of each run that touches.
        cards = sorted(view.legal_cards, key=history.numbers.__getitem__)
        options = []
        for last, instinct in zip(sight.cards(menu.choices[:, 0]).tolist(), instincts.tolist(), strict=True):
            touching = tuple(card for card in cards if history.numbers[card] <= last)
            options.append(Option(touching, instinct))
            del cards[: len(touching)]
        return sorted(options, key=lambda option: -option.instinct)

    def _search(
        self, view: View, history: History, cards: list[Card], rng: np.random.Generator
    ) -> dict[Card, float]:
        """Each card's tricks, or their worth at the score where there is one."""
        worlds = imagine(self._networks.policy, history, self.samples, rng)
        outcomes = try_cards(self._networks, history, worlds, [history.numbers[card] for card in cards], rng)
        values = outcomes.mean
        if view.stakes:
            top_trumps = (worlds.dealt[:, 0] | worlds.dealt[:, 2]) & 0b1111
            honours = np.bitwise_count(top_trumps) if view.trump else np.full(self.samples, 2)
            values = stakes.worth(view.stakes, view.seat.side, honours, outcomes)
        return dict(zip(cards, values.mean(axis=1).tolist(), strict=True))


def _legal_cards(view: View) -> tuple[Card, ...]:
    if not view.legal_cards:
        raise WhistError(f"it is not {view.seat.name.title()}'s turn")
    return view.legal_cards


def _generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def _error(values: Reals, layouts: Ints) -> float:
    """The standard error of the mean, counting the worlds that share a layout as one."""
    misses = np.bincount(layouts, values - values.mean())
    independent = len(values) ** 2 / np.square(np.bincount(layouts)).sum()
    return float(np.sqrt(np.square(misses).sum() * independent / max(independent - 1, 0.1)) / len(values))
