"""The kinds of player that Hard meets in training, and looks out for at the table."""

from enum import IntEnum

import numpy as np

from whist.players.hard.choices import CLOSED, softmax
from whist.players.hard.position import Floats


class Style(IntEnum):
    NETWORK = 0
    """Hard's own policy."""
    LOOSE = 1
    """A good player who keeps no conventions, as a program that solves sampled layouts is."""
    BEGINNER = 2
    """Keeps the beginner's tips."""
    CLUB = 3
    """Keeps the conventions."""
    ERRATIC = 4
    """A club player who often plays any card."""


HEADS = 4
"""The policy scores cards as it would play them, and as a beginner, a club player and a loose one would."""
HEAD = np.array([0, 3, 1, 2, 2])
TEMPERATURE = np.array([1, 3, 1, 1, 1], np.float32)
CARELESSNESS = np.array([0, 0, 0, 0, 0.25], np.float32)
"""How often each style plays any card."""


def chances(scores: Floats, styles: np.ndarray) -> Floats:
    """From the policy's scores, how likely each place in the grid is, given each position's style."""
    own = scores[:, np.arange(len(styles)), HEAD[styles]]
    is_open, careless = own > CLOSED, CARELESSNESS[styles]
    return np.asarray(
        softmax(own / TEMPERATURE[styles]) * (1 - careless) + is_open * (careless / is_open.sum(axis=0)),
        np.float32,
    )


def chance_of(scores: Floats, taken: np.ndarray) -> Floats:
    """By style and position, how likely the place `taken` is."""
    careful = (softmax(scores[:, :, HEAD] / TEMPERATURE) * taken[:, :, None]).sum(axis=0)
    choices = (scores[:, :, :1] > CLOSED).sum(axis=0)
    return np.asarray(careful * (1 - CARELESSNESS) + CARELESSNESS / choices, np.float32).T
