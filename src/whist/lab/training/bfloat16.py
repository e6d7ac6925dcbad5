"""A layer in 16-bit numbers, which a processor that has them multiplies several times as fast."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

_ROUND = 256


def _parts(values: Tensor) -> tuple[Tensor, Tensor]:
    """A round number of rows, and the rest padded with zeros: PyTorch compiles anew for each size."""
    whole = len(values) // _ROUND * _ROUND
    rest = values.new_zeros(_ROUND, values.shape[1])
    rest[: len(values) - whole] = values[whole:]
    return values[:whole], rest


def _product(values: Tensor, weights: Tensor, bias: Tensor | None = None) -> Tensor:
    result = values.new_empty(len(values) // _ROUND * _ROUND + _ROUND, weights.shape[1])
    for part, out in zip(_parts(values), (result[:-_ROUND], result[-_ROUND:]), strict=True):
        torch.mm(part, weights, out=out) if bias is None else torch.addmm(bias, part, weights, out=out)
    return result[: len(values)].detach()


class Linear(torch.autograd.Function):  # type: ignore[misc]
    """The weights and their gradients stay in 32 bits."""

    @staticmethod
    def forward(context: Any, values: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        weights = weights.bfloat16()
        context.save_for_backward(values, weights)
        return _product(values, weights, bias.bfloat16())

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, Tensor]:
        values, weights = context.saved_tensors
        (most, rest), (most_gradient, rest_gradient) = _parts(values), _parts(gradient.contiguous())
        return (
            _product(gradient, weights.T) if context.needs_input_grad[0] else None,
            (most.T @ most_gradient).float() + rest.T @ rest_gradient,
            gradient.sum(0).float(),
        )
