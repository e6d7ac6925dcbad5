"""Trying cards out: a few tricks of play in each sampled world, and the critic's value for the rest."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from whist.players.hard import position as at
from whist.players.hard import styles
from whist.players.hard.choices import ChoiceGrid, draw
from whist.players.hard.features import Observations
from whist.players.hard.history import History
from whist.players.hard.inference import Worlds
from whist.players.hard.network import Network
from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.weights import Networks

TRICKS_AHEAD = 3
"""The tricks that are played before the critic values the rest. The trick in progress counts as one."""
ENDING_TRICKS = 6
"""With so few tricks left, they are all played out."""


class Outcomes(NamedTuple):
    """The viewer's side's tricks for the whole hand, by card and world."""

    mean: Reals
    variance: Reals
    leeway: Reals
    """How far the result can stray from the mean in both directions, given the tricks already taken."""


def try_cards(
    networks: Networks, history: History, worlds: Worlds, cards: list[int], rng: np.random.Generator
) -> Outcomes:
    """Every card meets the same worlds and the same luck, and every seat sees only its own hand."""
    count, played = len(worlds.dealt), len(history.plays)
    rows = np.repeat(history.now, len(cards) * count, axis=0)
    rows[:, at.DEALT : at.DEALT + 4] = np.tile(worlds.dealt, (len(cards), 1))
    seat_styles, batch = np.tile(worlds.seat_styles, (len(cards), 1)), at.Batch(rows)
    end = 52 if played // 4 >= 13 - ENDING_TRICKS else 4 * (played // 4 + TRICKS_AHEAD)

    at.play(batch, np.array(cards, np.int64).repeat(count))
    for _ in range(played + 1, end):
        at.play(batch, next_cards(networks.mimic, rows, seat_styles, np.tile(rng.random(count), len(cards))))

    half_the_rest = (52 - end) / 8
    surplus, variance = np.zeros(len(rows)), np.zeros(len(rows))
    if end < 52:
        clockwise = np.take_along_axis(seat_styles, (rows[:, at.TURN, None] + np.arange(4)) % 4, axis=1)
        value, log_variance = networks.critic.outlook(
            networks.critic.encode(Observations(rows).critic_inputs(), clockwise)
        )
        surplus += np.clip(np.where(rows[:, at.TURN] & 1, -value, value), -half_the_rest, half_the_rest)
        variance += np.exp(log_variance)
    mean, leeway = rows[:, at.WON] + half_the_rest + surplus, half_the_rest - np.abs(surplus)
    return Outcomes._make(each.reshape(-1, count) for each in (mean, variance, leeway))


def next_cards(policy: Network, rows: Ints, seat_styles: Ints, luck: Reals) -> Ints:
    if rows[0, at.COUNT] >= 48:
        return _only_bit(at.playable(at.Batch(rows)))
    observed = Observations(rows)
    choices = _only_bit(observed.choices.view(np.int64)[:, 0])
    for part, some in observed.real_choices():
        seats, grid = some.rows[:, at.TURN], ChoiceGrid(some.choices, some.roles())
        chances = styles.chances(
            policy.score(policy.encode_repeated(some.policy_inputs()), grid), seat_styles[part, seats]
        )
        choices[part] = grid.at(np.where(seats == 0, chances.argmax(axis=0), draw(chances, luck[part])))
    cards = observed.cards(choices)
    return _top_of_honours(rows, cards) if rows[0, at.COUNT] % 4 == 0 else cards


def _only_bit(masks: Ints) -> Ints:
    return np.bitwise_count(masks - 1).astype(np.int64)


def _top_of_honours(rows: Ints, cards: Ints) -> Ints:
    """Lead a sequence of honours from the top, but the king from ace and king, as partner expects."""
    hands = at.playable(at.Batch(rows))
    for _ in range(3):
        rank = cards & 15
        cards = cards - ((rank > 1) & (rank < 6) & (hands << 1 >> cards & 1 == 1))
    return cards
