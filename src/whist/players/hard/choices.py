"""The choices in a batch of positions, lined up so that a network's outputs can score them."""

from __future__ import annotations

import numpy as np

from whist.players.hard.features import CARD_OUTPUTS, Words, bits
from whist.players.hard.position import Floats, Ints

CLOSED = -1e4
"""The score of an empty place in a grid."""


class ChoiceGrid:
    """Each position's choices fill the first places of its column, in an array by place and position."""

    def __init__(self, choices: Words, roles: Words) -> None:
        size, playable = len(choices), np.flatnonzero(choices != 0)
        # The network is run on playable suits alone.
        self.positions: Ints = playable >> 2
        self.suit_rows: Ints = (playable & 3) * size + self.positions

        found = np.flatnonzero(bits(choices.reshape(-1)[playable]).view(bool))
        suit, slot = playable[found >> 4], found & 15
        position = suit >> 2
        counts = np.bincount(position, minlength=size)
        place = np.arange(len(found)) - (counts.cumsum() - counts)[position]
        self.shape = (int(counts.max()), size)
        self.cells: Ints = place * size + position
        self.choices: Ints = np.full(self.shape, -1)
        """`16 * suit + slot`, or -1 in an empty place."""
        self.choices.reshape(-1)[self.cells] = (suit & 3) << 4 | slot

        self.outputs: Ints = found - slot + np.arange(CARD_OUTPUTS - 4, CARD_OUTPUTS)[:, None]
        self.outputs[0] = found
        self.counted: Floats = np.ones((4, len(found), 1), np.float32)
        self.counted[1:, :, 0] = roles.reshape(-1, 3)[suit].T >> slot & 1

    def among(self, choices: Words) -> np.ndarray:
        """Which places hold one of `choices`, given by position and suit."""
        words = choices[np.arange(self.shape[1]), self.choices >> 4]
        return np.asarray((words >> (self.choices & 15) & 1) == 1)

    def at(self, places: Ints) -> Ints:
        return self.choices[places, np.arange(self.shape[1])]


def softmax(scores: Floats) -> Floats:
    """Chances along the first axis."""
    odds = np.exp(np.maximum(scores - scores.max(axis=0), -60))
    return np.asarray(odds / odds.sum(axis=0))


def draw(chances: Floats, luck: np.ndarray) -> Ints:
    """A place for each position, picked by a number from 0 up to 1."""
    so_far = chances.cumsum(axis=0)
    return np.asarray((so_far < (1e-6 + luck * (1 - 2e-6)) * so_far[-1]).sum(axis=0))
