"""The file of trained weights: plain arrays, which run no code on loading."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whist.players.hard.network import Network

SHIPPED = Path(__file__).with_name("weights.npz")


class Networks(NamedTuple):
    policy: Network
    """Sees one hand. Scores its cards, and guesses who holds the others."""
    critic: Network
    """Sees all four hands of a sampled layout, and expects so many tricks."""


def save(networks: Networks, path: Path) -> None:
    arrays: dict[str, Any] = {
        f"{role}.{name}": np.asarray(values, np.float16)
        for role, network in networks._asdict().items()
        for name, values in network.weights.items()
    }
    np.savez_compressed(path, **arrays)


@cache
def load(path: Path = SHIPPED) -> Networks:
    weights: dict[str, dict[str, np.ndarray]] = {role: {} for role in Networks._fields}
    with np.load(path, allow_pickle=False) as arrays:
        for key, values in arrays.items():
            role, name = key.split(".")
            weights[role][name] = values.astype(np.float32)
    return Networks(*map(Network, weights.values()))
