"""The networks in PyTorch, and their sizes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from whist.lab.training import bfloat16
from whist.players.hard.choices import CLOSED, ChoiceGrid
from whist.players.hard.features import CARD_OUTPUTS, OPEN_INPUTS, OWN_INPUTS
from whist.players.hard.network import STYLE_INPUTS, Network
from whist.players.hard.position import Ints
from whist.players.hard.styles import HEADS
from whist.rules.errors import WhistError

Layers = dict[str, tuple[int, int]]


def _trunk(inputs: int, suit: int, whole: int, card: int, heads: int, styles: int = 0) -> Layers:
    return {
        "suit": (inputs, suit),
        "suit_again": (suit, suit),
        "whole": (2 * suit + styles, whole),
        "whole_again": (whole, whole),
        "card": (suit, card),
        "card_context": (whole, card),
        "card_again": (card, card),
        "scores": (card, CARD_OUTPUTS * heads),
    }


POLICY = _trunk(OWN_INPUTS, 176, 256, 160, HEADS) | {
    "holder": (176, 80),
    "holder_context": (256, 80),
    "holders": (80, 3 * 13),
}
CRITIC = _trunk(OPEN_INPUTS, 128, 224, 96, 1, STYLE_INPUTS) | {"outlook": (224, 2)}
MIMIC = _trunk(OWN_INPUTS, 112, 160, 112, HEADS)
_OUTPUT_LAYERS = ("scores", "holders", "outlook")


class Trainable(Network):
    def __init__(
        self, layers: Layers, rng: np.random.Generator, start: Network | None = None, in_16_bits: bool = False
    ) -> None:
        """Random weights, or those of `start`, which may be narrower or lack a layer."""
        weights = {}
        for name, (inputs, outputs) in layers.items():
            scale = (0.01 if name in _OUTPUT_LAYERS else 1) / inputs**0.5
            weights[name] = rng.normal(0, scale, (inputs, outputs))
            weights[f"{name}_bias"] = np.zeros(outputs)
        if start:
            for name in layers:
                _graft(name, weights, start.weights)
        super().__init__(
            {
                name: torch.tensor(values, dtype=torch.float32, requires_grad=True)
                for name, values in weights.items()
            }
        )
        self._numbers = torch.bfloat16 if in_16_bits else torch.float32

    def for_play(self) -> Network:
        """The NumPy network, on the same memory."""
        return Network({name: values.detach().numpy() for name, values in self.weights.items()})

    def layer(self, name: str, values: Any) -> Any:
        weights, bias = self.weights[name], self.weights[f"{name}_bias"]
        if values.dtype is torch.float32:
            return torch.addmm(bias, values, weights)
        result = bfloat16.Linear.apply(values, weights, bias)
        return result.float() if name in _OUTPUT_LAYERS else result

    def relu(self, values: Any) -> Any:
        return values.relu_()

    def array(self, values: np.ndarray) -> Any:
        return torch.from_numpy(values).to(self._numbers)

    def join(self, parts: list[Any]) -> Any:
        return torch.cat(parts, dim=1)

    def pick(self, values: Any, rows: Ints) -> Any:
        return values.index_select(0, torch.from_numpy(rows))

    def lay_out(self, scores: Any, grid: ChoiceGrid) -> Any:
        cells = torch.full((grid.choices.size, scores.shape[1]), CLOSED)
        return cells.index_copy(0, torch.from_numpy(grid.cells), scores).reshape(*grid.shape, -1)


def _graft(name: str, weights: dict[str, np.ndarray], old: Mapping[str, np.ndarray]) -> None:
    """Put an old layer into a random one. No new unit feeds an old one, so the network plays as it did."""
    layer, bias = weights[name], weights[f"{name}_bias"]
    if name == "card_again" and name not in old:
        # This layer's result is added to its inputs, so it starts near zero.
        layer *= 1e-4
        return
    values, old_bias = old[name], old[f"{name}_bias"]
    rows = np.arange(len(values))
    if name == "whole":
        # Its inputs are two suits' units, and then any styles.
        width = len(old["suit_bias"])
        rows += np.minimum(rows // width, 2) * (len(weights["suit_bias"]) - width)
    if name == "scores":
        heads, old_heads = (len(each) // CARD_OUTPUTS for each in (bias, old_bias))
        columns = (old_heads * np.arange(CARD_OUTPUTS)[:, None] + np.arange(heads) % old_heads).reshape(-1)
        values, old_bias = values[:, columns], old_bias[columns]
    if rows[-1] >= len(layer) or len(old_bias) > len(bias) or (name == "suit" and len(rows) != len(layer)):
        raise WhistError(f"the starting weights do not fit these networks: see their layer {name}")
    layer[:, : len(old_bias)] = 0
    layer[rows, : len(old_bias)], bias[: len(old_bias)] = values, old_bias
