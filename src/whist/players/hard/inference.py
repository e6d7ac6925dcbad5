"""Reading the play: which layouts, and which styles of player, best explain the cards so far."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from whist.players.hard import position as at
from whist.players.hard import styles
from whist.players.hard.choices import ChoiceGrid, draw
from whist.players.hard.features import Observations
from whist.players.hard.history import History
from whist.players.hard.network import Network
from whist.players.hard.position import Floats, Ints
from whist.players.hard.proposal import Reals, propose
from whist.players.hard.styles import Style
from whist.players.hard.weights import Networks

PROPOSALS_PER_SAMPLE = 3
FIRST_TRUST, TRUST = 0.75, 0.5
"""From 0, the policy's guesses alone, to 1, the likelihood of the play alone.

After the first trick, likelihoods differ so much that trusting them more would leave too few layouts.
"""
SLIP = 0.03
"""How often anyone is taken to play a card for no reason."""
FALSE_CARD = 0.2
"""The odds on following with the wrong end of a sequence."""

_EACH = np.array([0.38, 0.11, 0.23, 0.18, 0.1])
# By the styles of the seat on the left, partner, and the seat on the right. Opponents are usually alike.
_OPPONENTS = 0.8 * np.diag(_EACH) + 0.2 * np.outer(_EACH, _EACH)
_COMPANY = _OPPONENTS[:, None, :] * _EACH[:, None]


class Worlds(NamedTuple):
    """Equally likely guesses at all that is hidden."""

    dealt: Ints
    """By world and seat."""
    seat_styles: Ints
    """The style of each seat, by world and seat."""
    layouts: Ints
    """Which proposal each world came from. Worlds that share one are not independent."""

    @staticmethod
    def none() -> Worlds:
        return Worlds(np.empty((0, 4), np.int64), np.empty((0, 4), np.int64), np.empty(0, np.int64))

    def followed_by(self, more: Worlds) -> Worlds:
        more = more._replace(layouts=more.layouts + self.layouts.max(initial=-1) + 1)
        return Worlds._make(np.concatenate(pair) for pair in zip(self, more, strict=True))


class Beliefs:
    """Layouts that fit the play, each weighted by how well it explains the other seats' cards."""

    def __init__(self, networks: Networks, history: History, count: int, rng: np.random.Generator) -> None:
        self._dealt, favour = propose(networks.policy, history, count, rng)
        left, partner, right = np.exp(_log_likelihoods(networks.mimic, history, self._dealt))
        joint = _COMPANY[..., None] * left[:, None, None] * partner[:, None] * right
        self._by_company = joint.reshape(-1, count)
        trust = FIRST_TRUST if len(history.plays) < 4 else TRUST
        log_weights = trust * (np.log(self._by_company.sum(axis=0)) - favour)
        self._so_far = np.exp(log_weights - log_weights.max()).cumsum()

    def worlds(self, samples: int, rng: np.random.Generator) -> Worlds:
        marks = (rng.random() + rng.permutation(samples)) / samples
        layouts = np.searchsorted(self._so_far[:-1], marks * self._so_far[-1])
        others = np.unravel_index(draw(self._by_company[:, layouts], rng.random(samples)), _COMPANY.shape)
        seat_styles = np.stack([np.full(samples, Style.NETWORK), *others], axis=1)
        return Worlds(self._dealt[layouts], seat_styles, layouts)


def sample_worlds(networks: Networks, history: History, samples: int, rng: np.random.Generator) -> Worlds:
    return Beliefs(networks, history, PROPOSALS_PER_SAMPLE * samples, rng).worlds(samples, rng)


def _log_likelihoods(policy: Network, history: History, dealt: Ints) -> Reals:
    """By other seat, style and layout: how likely that seat was to play as it did."""
    before = history.before()
    steps = np.flatnonzero(before[:, at.TURN]).astype(np.int64)
    if not len(steps):
        return np.zeros((3, len(Style), len(dealt)))
    before, cards = before[steps], np.array(history.plays, np.int64)[steps]
    hands = dealt.T[before[:, at.TURN]]
    # How a seat follows suit depends almost wholly on its cards in that suit, so layouts that agree on
    # those are asked about once. The step is packed into bits that no card uses.
    follows = (before[:, at.LED] >> cards & 1) == 1
    keys = hands & np.where(follows, before[:, at.LED], at.ALL_CARDS)[:, None]
    keys |= ((steps & 7) << 13 | steps >> 3 << 29)[:, None]
    _, first, same = np.unique(keys.reshape(-1), return_index=True, return_inverse=True)
    rows = before[first // len(dealt)]
    rows[np.arange(len(rows)), at.DEALT + rows[:, at.TURN]] = hands.reshape(-1)[first]
    each = np.log(_chances(policy, rows, cards[first // len(dealt)]))[:, same].reshape(
        len(Style), *hands.shape
    )
    by_seat = before[:, at.TURN] == np.arange(1, 4)[:, None]
    return np.asarray(by_seat.astype(np.float64) @ each).transpose(1, 0, 2)


def _chances(policy: Network, rows: Ints, cards: Ints) -> Floats:
    """By style and position, the chance of the card that was played."""
    observed, result = Observations(rows), np.ones((len(Style), len(rows)), np.float32)
    for part, some in observed.real_choices():
        grid = ChoiceGrid(some.choices, some.roles())
        scores = policy.score(policy.encode_repeated(some.policy_inputs()), grid)
        taken = grid.among(some.choice_of(1 << cards[part]))
        result[:, part] = (1 - SLIP) * styles.chance_of(scores, taken) + SLIP / some.choice_count

    is_false = (rows[:, at.LED] != 0) & ~(observed.slots(1 << cards) & observed.choices).any(axis=1)
    # A beginner's third hand plays the very highest.
    excused = (np.arange(len(Style)) == Style.BEGINNER)[:, None] & (rows[:, at.COUNT] % 4 == 2)
    result[is_false & ~excused] *= FALSE_CARD
    return result
