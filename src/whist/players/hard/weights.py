"""The file of trained weights: plain arrays, which run no code on loading."""

from __future__ import annotations

from collections import defaultdict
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
    mimic: Network
    """A small copy of the policy's play, for the thousands of positions in a search."""


def save(networks: Networks, path: Path) -> None:
    arrays: dict[str, Any] = {
        f"{role}.{name}": np.asarray(values, np.float16)
        for role, network in networks._asdict().items()
        for name, values in network.weights.items()
    }
    np.savez_compressed(path, **arrays)


@cache
def load(path: Path = SHIPPED) -> Networks:
    return Networks(**read(path))


def read(path: Path) -> dict[str, Network]:
    """The networks in a file, by their names in `Networks`."""
    weights: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
    with np.load(path, allow_pickle=False) as arrays:
        for key, values in arrays.items():
            role, name = key.split(".")
            weights[role][name] = values.astype(np.float32)
    return {role: Network(layers) for role, layers in weights.items()}
