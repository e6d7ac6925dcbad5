"""The networks in PyTorch, and their sizes."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch

from whist.players.hard.features import CARD_OUTPUTS, OPEN_INPUTS, OWN_INPUTS
from whist.players.hard.menu import CLOSED, Menu
from whist.players.hard.network import STYLE_INPUTS, Network
from whist.players.hard.position import Ints
from whist.players.hard.styles import HEADS
from whist.rules.errors import WhistError

Layers = dict[str, tuple[int, int]]

POLICY: Layers = {
    "suit": (OWN_INPUTS, 112),
    "suit_again": (112, 112),
    "whole": (2 * 112, 160),
    "whole_again": (160, 160),
    "card": (112, 112),
    "card_context": (160, 112),
    "card_again": (112, 112),
    "scores": (112, CARD_OUTPUTS * HEADS),
    "holder": (112, 64),
    "holder_context": (160, 64),
    "holders": (64, 3 * 13),
}
CRITIC: Layers = {
    "suit": (OPEN_INPUTS, 80),
    "suit_again": (80, 80),
    "whole": (2 * 80 + STYLE_INPUTS, 128),
    "whole_again": (128, 128),
    "card": (80, 64),
    "card_context": (128, 64),
    "scores": (64, CARD_OUTPUTS),
    "outlook": (128, 2),
}
_OUTPUT_LAYERS = ("scores", "holders", "outlook")


class Trainable(Network):
    def __init__(self, layers: Layers, rng: np.random.Generator, start: Network | None = None) -> None:
        """Random weights, or those of `start`. A layer that it lacks begins by passing its inputs on."""
        weights = {}
        for name, (inputs, outputs) in layers.items():
            scale = (0.01 if name in _OUTPUT_LAYERS else 1) / inputs**0.5
            weights[name] = np.eye(inputs, outputs) if start else rng.normal(0, scale, (inputs, outputs))
            weights[f"{name}_bias"] = np.zeros(outputs)
        for name, values in start.weights.items() if start else ():
            if name not in weights or weights[name].shape != values.shape:
                raise WhistError(f"the starting weights do not fit these networks: see their layer {name}")
            weights[name] = values
        super().__init__(
            {
                name: torch.tensor(values, dtype=torch.float32, requires_grad=True)
                for name, values in weights.items()
            }
        )

    def for_play(self) -> Network:
        """The NumPy network, on the same memory."""
        return Network({name: values.detach().numpy() for name, values in self.weights.items()})

    def layer(self, name: str, values: Any) -> Any:
        return torch.addmm(self.weights[f"{name}_bias"], values, self.weights[name])

    def relu(self, values: Any) -> Any:
        return values.relu_()

    def array(self, values: np.ndarray) -> Any:
        return torch.from_numpy(values)

    def join(self, parts: list[Any]) -> Any:
        return torch.cat(parts, dim=1)

    def pick(self, values: Any, rows: Ints) -> Any:
        return values.index_select(0, torch.from_numpy(rows))

    def lay_out(self, scores: Any, menu: Menu) -> Any:
        cells = torch.full((menu.choices.size, scores.shape[1]), CLOSED)
        return cells.index_copy(0, torch.from_numpy(menu.cells), scores).reshape(*menu.shape, -1)
