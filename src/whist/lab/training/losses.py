"""What the policy and the critic learn from a few whole hands."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, from_numpy

from whist.lab.training import conventions, sparring
from whist.lab.training.experience import PlayedHands
from whist.lab.training.model import Trainable
from whist.lab.training.simulator import compiled
from whist.players.hard import position as at
from whist.players.hard import styles
from whist.players.hard.choices import CLOSED, ChoiceGrid
from whist.players.hard.features import Observations, bits
from whist.players.hard.network import Encoding
from whist.players.hard.position import Floats, Ints
from whist.players.hard.styles import Style

TRACE = 0.75
"""How much of the next valued position's surprise is passed back: the lambda of TD(lambda)."""
CLIP = 0.25
CONVENTION_BONUS = 0.008
"""Tricks added for a suit's conventional card, and again for the very card that the club player picks."""
OPENING_WEIGHT = 0.05
"""The opening lead is taught outright: its suit is a message to partner, whatever it costs."""
IMITATION_WEIGHT, HOLDER_WEIGHT, SPREAD_WEIGHT = 0.02, 0.4, 0.03
HOLDER_SHARE, MIMIC_SHARE = 0.3, 0.25
LOOSE_WEIGHT, LOOSE_ENTROPY, LOOSE_THRIFT = 0.3, 0.06, 0.06
"""A loose player misjudges by about so many tricks, and leans by so many to a suit's lowest card."""

_HEAD_TEMPERATURES = from_numpy(styles.TEMPERATURE[np.unique(styles.HEAD, return_index=True)[1]])


class Pupils(NamedTuple):
    policy: Trainable
    critic: Trainable
    mimic: Trainable


class Losses(NamedTuple):
    total: Tensor
    figures: dict[str, float]


def losses(networks: Pupils, record: PlayedHands, entropy_weight: float, surprise_weight: float) -> Losses:
    """PPO, with the critic's value of every card as the baseline, and some things to predict on the side."""
    policy, critic, _ = networks
    all_rows, chances = record.rows.reshape(-1, at.COLUMNS), record.chances.reshape(-1)
    # The search asks the critic about the start of a trick, whoever is to lead.
    chosen, leads = np.flatnonzero(chances), np.flatnonzero((chances == 0) & (all_rows[:, at.COUNT] % 4 == 0))
    valued = np.concatenate([chosen, leads[all_rows[leads, at.COUNT] < 48]])
    rows = all_rows[valued]
    observed = Observations(rows[: len(chosen)])
    grid = ChoiceGrid(observed.choices, observed.roles())
    taken = from_numpy(grid.among(observed.choice_of(1 << record.cards.reshape(-1)[chosen]))).float()

    own = observed.policy_inputs()
    encoding = policy.encode(own)
    log_chances = _log_chances(policy.score(encoding, grid))
    now = log_chances[0].exp()

    seat_styles = record.seat_styles[valued[:, None] // 52, (rows[:, at.TURN, None] + np.arange(4)) % 4]
    open_reading = critic.encode(Observations(rows).critic_inputs(), seat_styles)
    value, log_variance = critic.outlook(open_reading)
    merits = critic.score(_first(open_reading, len(chosen)), grid)[:, :, 0] * from_numpy(grid.choices >= 0)
    merits = merits - (now.detach() * merits).sum(0)
    expected = value + torch.nn.functional.pad((taken * merits).sum(0), (0, len(valued) - len(chosen)))
    targets, outcomes = map(
        from_numpy, _returns(rows, valued, value.detach().numpy(), expected.detach().numpy(), record.tricks)
    )
    surprise = targets - expected
    misses = (outcomes - value.detach()).square() + 0.01
    critic_loss = (
        surprise.square().mean() + SPREAD_WEIGHT * (misses / log_variance.exp() + log_variance).mean()
    )

    beginner, club, proper = (
        from_numpy(grid.among(observed.choice_of(cards))) for cards in sparring.advise(observed.rows)
    )
    ratio = (now * taken).sum(0) / from_numpy(chances[chosen])
    advantage = surprise_weight * surprise.detach()[: len(chosen)]
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    bonus = CONVENTION_BONUS * (proper.float() + club) - _fines(observed, grid)
    gain = gain + (now * (merits.detach() + bonus)).sum(0)
    openings = from_numpy(grid.among(observed.choice_of(conventions.opening_leads(observed.rows))))
    misopening = -log_chances[0].masked_fill(~openings, CLOSED)[:, openings.any(0)].logsumexp(0).sum()
    gain = gain - OPENING_WEIGHT * misopening / len(chosen)
    entropy = -(now * log_chances[0]).sum(0).mean()
    imitation = -(log_chances[1] * beginner + log_chances[2] * club).sum(0).mean()
    holders = _holder_loss(policy, encoding, observed)
    loose = _loose_loss(log_chances[3], merits.detach(), observed, grid)
    mimicry = _mimic_loss(networks.mimic, observed, log_chances.detach())

    total = critic_loss - gain.mean() - entropy_weight * entropy + IMITATION_WEIGHT * imitation
    total = total + LOOSE_WEIGHT * loose + mimicry
    figures = {
        "entropy": entropy,
        "value_error": misses.mean().sqrt(),
        "surprise": surprise.square().mean().sqrt(),
        "drift": (ratio - 1).abs().mean(),
        "imitation_loss": imitation,
        "holder_loss": holders,
        "mimic_loss": mimicry,
    }
    return Losses(total + HOLDER_WEIGHT * holders, {name: each.item() for name, each in figures.items()})


def _log_chances(scores: Tensor) -> Tensor:
    """By head, place in the grid and position."""
    return scores.permute(2, 0, 1).contiguous().log_softmax(dim=1)


def _loose_loss(log_chances: Tensor, merits: Tensor, observed: Observations, grid: ChoiceGrid) -> Tensor:
    """The loose head goes by the critic's values alone, with no thought for what its cards tell partner."""
    log_chances = (log_chances / float(styles.TEMPERATURE[Style.LOOSE])).log_softmax(dim=0)
    worth = merits + LOOSE_THRIFT * from_numpy(grid.among(observed.roles()[..., 0]))
    return (log_chances.exp() * (LOOSE_ENTROPY * log_chances - worth)).sum(0).mean()


def _mimic_loss(mimic: Trainable, observed: Observations, taught: Tensor) -> Tensor:
    """How far the mimic's chances are from the policy's, each head at its own temperature."""
    some = Observations(observed.rows[: int(MIMIC_SHARE * len(observed.rows)) + 1])
    grid = ChoiceGrid(some.choices, some.roles())
    places, positions = grid.shape
    learned = _log_chances(mimic.score(mimic.encode(some.policy_inputs()), grid) / _HEAD_TEMPERATURES)
    taught = (taught[:, :places, :positions] / _HEAD_TEMPERATURES[:, None, None]).log_softmax(dim=1)
    return (taught.exp() * (taught - learned)).sum(1).mean()


def _fines(observed: Observations, grid: ChoiceGrid) -> Tensor:
    """By place in the grid and position."""
    breached = [grid.among(cards) for cards in observed.slots(conventions.breaches(observed.rows))]
    return from_numpy(np.tensordot(conventions.FINES, np.array(breached, np.float32), 1))


def _first(encoding: Encoding, positions: int) -> Encoding:
    suits = encoding.suits.reshape(4, len(encoding.whole), -1)[:, :positions]
    return Encoding(suits.reshape(4 * positions, -1), encoding.whole[:positions])


def _holder_loss(policy: Trainable, encoding: Encoding, observed: Observations) -> Tensor:
    """The cross-entropy for each unseen card. A share of the positions teaches it well enough."""
    some = int(HOLDER_SHARE * len(observed.rows)) + 1
    held = bits(observed.slots(observed.by_seat(at.DEALT)[1:])[:, :some].T[..., None])[..., :13]
    truth = from_numpy(held.astype(np.float32))
    return -(policy.holders(_first(encoding, some)).log_softmax(dim=2) * truth).sum() / truth.sum()


@compiled
def _returns(
    rows: Ints, valued: Ints, value: Floats, expected: Floats, tricks: Ints
) -> tuple[Floats, Floats]:
    """Expected SARSA(lambda) targets, and real outcomes, on the critic's scale for the side on turn."""
    targets, outcomes = np.empty_like(value), np.empty_like(value)
    hand, later = -1, 0.0
    for index in np.argsort(valued)[::-1]:
        # `later` and `final` are half the lead in tricks that seats 0 and 2 will end with.
        final = tricks[valued[index] // 52] - 6.5
        if valued[index] // 52 != hand:
            hand, later = valued[index] // 52, final
        row = rows[index]
        sign, banked = 1 - 2 * (row[at.TURN] & 1), (row[at.WON] - row[at.WON + 1]) / 2
        targets[index], outcomes[index] = sign * (later - banked), sign * (final - banked)
        later = banked + sign * (value[index] + TRACE * (targets[index] - expected[index]))
    return targets, outcomes
