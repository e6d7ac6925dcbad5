"""The shape that the three networks share, run with NumPy. Training overrides the array operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from whist.players.hard.choices import CLOSED, ChoiceGrid
from whist.players.hard.features import CARD_OUTPUTS, Words, bits
from whist.players.hard.position import Ints
from whist.players.hard.styles import Style

STYLE_INPUTS = 4 * len(Style)
_HASH = np.array([pow(0x9E3779B97F4A7C15, power, 2**64) for power in range(1, 17)], np.uint64)


class Encoding(NamedTuple):
    """What a network makes of some positions: of each suit in them, and of each as a whole."""

    suits: Any
    whole: Any


class Network:
    """One encoder reads each suit, the suits are pooled, and one decoder scores the cards of each suit."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self.weights = weights

    def encode(self, words: Words, styles: Ints | None = None) -> Encoding:
        """The critic is also told each position's `styles`, by seat clockwise from the one on turn."""
        return self._pool(self._encode_suits(words.reshape(-1, words.shape[2])), styles)

    def encode_repeated(self, words: Words) -> Encoding:
        """As `encode`, but faster for a search's positions, in which the same suit comes up many times."""
        suits = words.reshape(-1, words.shape[2])
        _, first, same = np.unique(suits @ _HASH[: suits.shape[1]], return_index=True, return_inverse=True)
        return self._pool(self._encode_suits(suits[first])[same], None)

    def _encode_suits(self, words: Words) -> Any:
        suits = self.relu(self.layer("suit", self.array(bits(words))))
        return self.relu(self.layer("suit_again", suits))

    def _pool(self, suits: Any, styles: Ints | None) -> Encoding:
        by_suit = suits.reshape(4, len(suits) // 4, -1)
        pooled = [by_suit.sum(0), by_suit[0]]
        if styles is not None:
            pooled.append(self.array(np.eye(len(Style), dtype=np.float32)[styles].reshape(-1, STYLE_INPUTS)))
        whole = self.relu(self.layer("whole", self.join(pooled)))
        return Encoding(suits, whole + self.relu(self.layer("whole_again", whole)))

    def score(self, encoding: Encoding, grid: ChoiceGrid) -> Any:
        """By place in the grid, position and head."""
        suit = self.layer("card", self.pick(encoding.suits, grid.suit_rows))
        suit = self.relu(suit + self.pick(self.layer("card_context", encoding.whole), grid.positions))
        suit = suit + self.relu(self.layer("card_again", suit))
        outputs = self.layer("scores", suit).reshape(len(suit) * CARD_OUTPUTS, -1)
        parts = self.pick(outputs, grid.outputs.reshape(-1)).reshape(4, len(grid.cells), -1)
        return self.lay_out((parts * self.array(grid.counted)).sum(0), grid)

    def holders(self, encoding: Encoding) -> Any:
        """The policy's log odds on who holds a card: by suit, position, other seat clockwise, and slot."""
        context = self.layer("holder_context", encoding.whole)
        suits = self.relu(self.layer("holder", encoding.suits).reshape(4, len(context), -1) + context)
        return self.layer("holders", suits.reshape(4 * len(context), -1)).reshape(4, -1, 3, 13)

    def outlook(self, encoding: Encoding) -> tuple[Any, Any]:
        """The critic's mean and log variance of the tricks to come for the side on turn, less half of all."""
        outputs = self.layer("outlook", encoding.whole)
        return outputs[:, 0], outputs[:, 1]

    def layer(self, name: str, values: Any) -> Any:
        result = values @ self.weights[name]
        result += self.weights[f"{name}_bias"]
        return result

    def relu(self, values: Any) -> Any:
        # NumPy is several times faster against a row of zeros than against the number.
        return np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)

    def array(self, values: np.ndarray) -> Any:
        return np.asarray(values, np.float32)

    def join(self, parts: list[Any]) -> Any:
        return np.concatenate(parts, axis=1)

    def pick(self, values: Any, rows: Ints) -> Any:
        return values.take(rows, axis=0)

    def lay_out(self, scores: Any, grid: ChoiceGrid) -> Any:
        cells = np.full((grid.choices.size, scores.shape[1]), CLOSED, np.float32)
        cells[grid.cells] = scores
        return cells.reshape(*grid.shape, -1)
