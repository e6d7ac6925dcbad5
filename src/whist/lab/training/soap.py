"""The SOAP optimiser (Vyas and others, 2024): Adam, run in the eigenbasis of each matrix's gradients.

Whist's inputs are strongly correlated and its gradients are mostly noise, so this learns much more from
each hand than Adam does.
"""

from __future__ import annotations

from typing import Any

import torch

MOMENTUM, MEMORY = 0.9, 0.99
STEPS_PER_BASIS = 40


class Soap:
    def __init__(self, weights: list[torch.Tensor]) -> None:
        self.weights = weights
        self.state: dict[str, Any] = {"steps": 0, "each": [_fresh(values) for values in weights]}

    def step(self, rate: float, decay: float) -> None:
        """Move the weights against their gradients, and clear those."""
        steps = self.state["steps"] = self.state["steps"] + 1
        corrected = rate * (1 - MEMORY**steps) ** 0.5 / (1 - MOMENTUM**steps)
        with torch.no_grad():
            for values, state in zip(self.weights, self.state["each"], strict=True):
                direction = (
                    _matrix_step(values.grad, state, steps) if values.ndim == 2 else _adam(values.grad, state)
                )
                values.mul_(1 - rate * decay).sub_(direction, alpha=corrected)
                values.grad = None


def _fresh(values: torch.Tensor) -> dict[str, Any]:
    return {
        "mean": torch.zeros_like(values),
        "square": torch.zeros_like(values),
        "covariances": [torch.zeros(size, size) for size in values.shape],
        "bases": [torch.eye(size) for size in values.shape],
    }


def _adam(gradient: torch.Tensor, state: dict[str, Any]) -> torch.Tensor:
    state["mean"].lerp_(gradient, 1 - MOMENTUM)
    state["square"].lerp_(gradient.square(), 1 - MEMORY)
    return state["mean"] / (state["square"].sqrt() + 1e-8)


def _matrix_step(gradient: torch.Tensor, state: dict[str, Any], steps: int) -> torch.Tensor:
    if steps % 2:
        for covariance, side in zip(state["covariances"], (gradient, gradient.T), strict=True):
            covariance.addmm_(side, side.T, beta=MEMORY, alpha=1 - MEMORY)
    if steps % STEPS_PER_BASIS == 1 or steps in (5, 15):
        _turn_bases(state)
    left, right = state["bases"]
    return left @ _adam(left.T @ gradient @ right, state) @ right.T


def _turn_bases(state: dict[str, Any]) -> None:
    """Follow the covariances by one round of orthogonal iteration, and carry Adam's averages across."""
    turns = []
    for side, (covariance, basis) in enumerate(zip(state["covariances"], state["bases"], strict=True)):
        stretched = covariance @ basis + basis * (1e-6 * covariance.trace() + 1e-20)
        order = (basis * stretched).sum(0).argsort(descending=True)
        state["bases"][side] = torch.linalg.qr(stretched[:, order]).Q.contiguous()
        turns.append(basis.T @ state["bases"][side])
    left, right = turns
    state["mean"] = left.T @ state["mean"] @ right
    state["square"] = left.T.square() @ state["square"] @ right.square()
