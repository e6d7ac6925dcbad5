"""Hands played for the learner, at tables of mixed styles."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from whist.lab.training import simulator, sparring
from whist.players.hard import position as at
from whist.players.hard import styles
from whist.players.hard.choices import ChoiceGrid, draw
from whist.players.hard.features import Observations
from whist.players.hard.network import Network
from whist.players.hard.position import Floats, Ints
from whist.players.hard.styles import Style

# Shares of tables, in the order of `Style`.
PARTNERS = (0.7, 0.02, 0.2, 0.06, 0.02)
OPPONENTS = (0.2, 0.26, 0.44, 0.06, 0.04)
MIXED_OPPONENTS = 0.2
NO_TRUMPS, UNTURNED = 0.08, 0.08
OBVIOUS, OBVIOUS_SHARE = 0.97, 0.25
"""A choice that the policy is so sure of teaches little, so only this share of them is learned from."""


class PlayedHands(NamedTuple):
    """Whole hands, by hand and then by card played."""

    rows: Ints
    """The position before each card."""
    cards: Ints
    chances: Floats
    """How likely the policy made the card, or 0 where there is nothing to learn."""
    seat_styles: Ints
    """By hand and seat, the style of play."""
    tricks: Ints
    """By hand, the tricks of seats 0 and 2."""


def choose_styles(hands: int, rng: np.random.Generator) -> Ints:
    """The learner in one seat of each table, with a partner and opponents of any style."""
    partner = rng.choice(len(Style), hands, p=PARTNERS)
    left, right = rng.choice(len(Style), (2, hands), p=OPPONENTS)
    right = np.where(rng.random(hands) < MIXED_OPPONENTS, right, left)
    seat_styles = np.stack([np.full(hands, Style.NETWORK), left, partner, right], axis=1)
    return np.take_along_axis(seat_styles, (np.arange(4) + rng.integers(4, size=(hands, 1))) % 4, axis=1)


def play_out(
    policy: Network, rows: Ints, seat_styles: Ints, rng: np.random.Generator, greedy: bool = False
) -> PlayedHands:
    """Play fresh deals to the end. A `greedy` policy always takes its first choice."""
    hands, rows = len(rows), rows.copy()
    seen, played = np.empty((hands, 52, at.COLUMNS), np.int64), np.empty((hands, 52), np.int64)
    likelihood = np.zeros((hands, 52), np.float32)
    for step in range(52):
        style = seat_styles[np.arange(hands), rows[:, at.TURN]]
        beginner, club, proper = sparring.advise(rows)
        cards = np.bitwise_count(np.where(style == Style.BEGINNER, beginner, club) - 1).astype(np.int64)
        careless = rng.random(hands) < styles.CARELESSNESS[style]
        cards[careless] = simulator.random_cards(rows[careless], rng.random(careless.sum()))

        thinking = np.flatnonzero((style <= Style.LOOSE) & (Observations(rows).choice_count > 1))
        if len(thinking):
            observed = Observations(rows[thinking])
            grid = ChoiceGrid(observed.choices, observed.roles())
            scores = np.asarray(policy.score(policy.encode(observed.policy_inputs()), grid))
            chances = styles.chances(scores, style[thinking])
            places = draw(chances, rng.random(len(thinking)))
            if greedy:
                places = np.where(style[thinking] == Style.NETWORK, chances.argmax(axis=0), places)
            cards[thinking] = observed.cards(grid.at(places))
            likelihood[thinking, step] = chances[places, np.arange(len(thinking))]
            is_obvious = (chances.max(axis=0) > OBVIOUS) & (rng.random(len(thinking)) > OBVIOUS_SHARE)
            likelihood[thinking[is_obvious | (style[thinking] == Style.LOOSE)], step] = 0
        cards = np.where(style == Style.NETWORK, sparring.proper_equals(rows, cards, proper), cards)
        seen[:, step], played[:, step] = rows, cards
        simulator.play(rows, cards)
    return PlayedHands(seen, played, likelihood, seat_styles, rows[:, at.WON])


def gather(policy: Network, hands: int, rng: np.random.Generator) -> PlayedHands:
    return play_out(policy, simulator.deal(hands, rng, NO_TRUMPS, UNTURNED), choose_styles(hands, rng), rng)


def duplicate(policy: Network, partner: Style, opponents: Style, deals: int, seed: int) -> Floats:
    """The policy's tricks per hand above 6.5, deal by deal, each deal being played from both sides."""
    rng = np.random.default_rng(seed)
    rows, seat_styles = simulator.deal(deals, rng), np.array([Style.NETWORK, opponents, partner, opponents])
    first, second = (
        play_out(policy, rows, np.tile(np.roll(seat_styles, turn), (deals, 1)), rng, greedy=True).tricks
        for turn in (0, 1)
    )
    return np.asarray((first - second) / 2, np.float32)
