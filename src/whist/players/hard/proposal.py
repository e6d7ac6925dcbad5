"""Layouts of the unseen cards, drawn as the policy's guesses of who holds each card suggest."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from whist.players.hard import position as at
from whist.players.hard.choices import softmax
from whist.players.hard.features import Observations, bits, by_suit
from whist.players.hard.history import History
from whist.players.hard.network import Network
from whist.players.hard.position import Ints

Reals = NDArray[np.float64]

DOUBT = 0.01
"""Added to every guess that the rules allow, so that no possible layout is ruled out."""


def propose(policy: Network, history: History, count: int, rng: np.random.Generator) -> tuple[Ints, Reals]:
    """What each seat was dealt, by layout and seat, and the log of how strongly each layout was favoured."""
    cards, odds = _guesses(policy, history)
    room = [13 - played.bit_count() for played in history.played[1:]]
    holders = _share_out(odds, room[0], room[1], rng.random((len(cards), count)))
    dealt = np.empty((count, 4), np.int64)
    dealt[:, 0] = history.now[0, at.DEALT]
    for other in range(3):
        dealt[:, other + 1] = (1 << cards) @ (holders == other) | history.played[other + 1]
    return dealt, np.log(np.take_along_axis(odds, holders, axis=1)).sum(axis=0)


def _guesses(policy: Network, history: History) -> tuple[Ints, Reals]:
    """The unseen cards, and for each the odds on the three other seats."""
    row = history.now[0]
    cards = np.flatnonzero(bits(by_suit(row[at.UNPLAYED] & ~row[at.DEALT]))).astype(np.int64)
    slots = np.bitwise_count(row[at.UNPLAYED] & at.SUIT << (cards & 48) & (1 << cards) - 1)
    scores = policy.holders(policy.encode(Observations(history.now).policy_inputs()))[cards >> 4, 0, :, slots]
    allowed = row[at.HABITS + 1 : at.HABITS + 4] >> (cards[:, None] & 48) & at.VOID == 0
    allowed[1 << cards == row[at.TURNED]] = np.arange(1, 4) == row[at.DEALER]
    return cards, (softmax(scores.T).T.astype(np.float64) + DOUBT) * allowed


def _share_out(odds: Reals, first_room: int, second_room: int, luck: Reals) -> Ints:
    """A holder by card and layout: each sharing that fills the hands is as likely as its odds' product."""
    # ways[card, a + 1, b + 1] sums the odds of the sharings of this card and the later ones that give
    # a of them to the first seat and b to the second.
    ways = np.zeros((len(odds) + 1, first_room + 2, second_room + 2))
    ways[-1, 1, 1] = 1
    for card in reversed(range(len(odds))):
        (first, second, third), later = odds[card], ways[card + 1]
        ways[card, 1:, 1:] = first * later[:-1, 1:] + second * later[1:, :-1] + third * later[1:, 1:]

    width = second_room + 2
    cells, steps = ways.reshape(len(ways), -1), np.array([width, 1, 0])
    cell = np.full(luck.shape[1], (first_room + 1) * width + second_room + 1)
    holders = np.empty(luck.shape, np.int64)
    for card in range(len(odds)):
        so_far = (odds[card, :, None] * cells[card + 1, cell - steps[:, None]]).cumsum(axis=0)
        holders[card] = (so_far[:2] <= luck[card] * so_far[2]).sum(axis=0)
        cell -= steps[holders[card]]
    return holders
