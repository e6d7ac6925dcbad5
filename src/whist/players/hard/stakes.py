"""Playing to the score: what a hand's tricks and honours are worth, as the chance of winning the game."""

from __future__ import annotations

from functools import cache
from math import comb, exp

import numpy as np

from whist.players.hard.position import Ints
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import Outcomes
from whist.rules.points import Honours, Score, Scoring, Stakes
from whist.rules.seats import Side
from whist.rules.view import View

# Later hands are taken to be between equal sides. A side's tricks then spread about this much, and
# centre this much higher for each honour that it holds beyond two.
TRICKS_SPREAD, TRICKS_PER_HONOUR = 1.7, 0.9
_HONOUR_CHANCES = [comb(26, held) * comb(26, 4 - held) / comb(52, 4) for held in range(5)]

TRICK_WORTH = 0.01
"""A trick's own worth beside the game, so that a side still plays on properly once the game is decided."""
LEAST_SLOPE = 0.03

_NODES, _NODE_WEIGHTS = np.array([-1.73, 0, 1.73]), np.array([1, 4, 1]) / 6


def at_the_score(view: View, dealt: Ints, outcomes: Outcomes) -> Reals:
    """The outcomes' worth to the viewer's side. With no score, that is their tricks."""
    if not view.stakes:
        return outcomes.mean
    top_trumps = (dealt[:, 0] | dealt[:, 2]) & 0b1111
    honours = np.bitwise_count(top_trumps) if view.trump else np.full(len(top_trumps), 2)
    return worth(view.stakes, view.seat.side, honours, outcomes)


def worth(stakes: Stakes, side: Side, honours: Ints, outcomes: Outcomes) -> Reals:
    """Outcomes valued by the chance of winning, on a scale where a trick is worth about one here.

    `honours` is how many of them `side` was dealt in each world.
    """
    table = chances(stakes.rules, Score(stakes.score[side], stakes.score[side.other]))
    table = table + TRICK_WORTH * np.arange(14)
    # Reading the table between whole tricks already spreads an outcome by a variance of about a sixth.
    spread = np.sqrt(np.maximum(outcomes.variance - 1 / 6, 0))
    spread = np.minimum(spread, outcomes.leeway / _NODES[-1])
    tricks = outcomes.mean + spread * _NODES[:, None, None]

    def value(change: float) -> Reals:
        moved = np.clip(tricks + change, 0, 13)
        whole = np.minimum(moved.astype(np.int64), 12)
        below, above = table[honours, whole], table[honours, whole + 1]
        return np.tensordot(_NODE_WEIGHTS, below + (moved - whole) * (above - below), 1)

    return value(0) / max(float((value(0.5) - value(-0.5)).mean()), LEAST_SLOPE)


@cache
def chances(rules: Scoring, before: Score) -> Reals:
    """North-South's chance of winning the game, by the honours and then the tricks that they get."""

    def chance(honours: int, tricks: int) -> float:
        tally = rules.count(Score(tricks, 13 - tricks), Score(honours, 4 - honours), before)
        return _chance_at(rules, tally.after)

    if rules.honours is Honours.OFF:
        return np.tile([chance(2, tricks) for tricks in range(14)], (5, 1))
    return np.array([[chance(honours, tricks) for tricks in range(14)] for honours in range(5)])


@cache
def _chance_at(rules: Scoring, score: Score) -> float:
    if winner := rules.winner(score):
        return float(winner is Side.NS)
    return float((chances(rules, score) * _HANDS).sum())


def _hands() -> Reals:
    centres = [6.5 + TRICKS_PER_HONOUR * (honours - 2) for honours in range(5)]
    odds = np.array(
        [[exp(-(((won - mid) / TRICKS_SPREAD) ** 2) / 2) for won in range(14)] for mid in centres]
    )
    return np.asarray(odds / odds.sum(axis=1, keepdims=True) * np.array(_HONOUR_CHANCES)[:, None])


_HANDS = _hands()
