"""The three networks and their optimiser, improved one batch of hands at a time."""

from __future__ import annotations

from statistics import fmean
from typing import Any

import numpy as np
import torch
from pytorch_optimizer import SOAP

from whist.lab.training.experience import PlayedHands, gather
from whist.lab.training.losses import Pupils, losses
from whist.lab.training.model import CRITIC, MIMIC, POLICY, Trainable
from whist.players.hard.weights import Networks

BATCH, HANDS_PER_STEP, HANDS_PER_PASS = 1536, 384, 128
"""A step's gradient is summed over passes that fit the processor's cache."""
RATE, WEIGHT_DECAY = 2.5e-3, 0.04
WARM_UP = 12
"""The batches over which the rate rises, while the optimiser finds its bearings."""
FIRST_ENTROPY, LAST_ENTROPY = 0.035, 0.008
# The critic's values are steady but biased, so the policy leans on them first and on real results later.
FIRST_SURPRISE, LAST_SURPRISE = 0.4, 0.9


class Learner:
    def __init__(self, seed: int, start: Networks | None = None, in_16_bits: bool = False) -> None:
        self._seed, self.batches = seed, 0
        rng = np.random.default_rng(seed)
        starts = start or (None, None, None)
        self._pupils = Pupils._make(
            Trainable(layers, rng, each, in_16_bits)
            for layers, each in zip((POLICY, CRITIC, MIMIC), starts, strict=True)
        )
        self._weights = [values for pupil in self._pupils for values in pupil.weights.values()]
        # Whist's inputs are strongly correlated and its gradients are mostly noise, so SOAP learns much
        # more from each hand than Adam does.
        self._optimiser = SOAP(
            self._weights, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, precondition_frequency=40
        )
        self.networks = Networks(*(pupil.for_play() for pupil in self._pupils))

    def learn(self, progress: float) -> dict[str, float]:
        """Play a batch and learn from it. `progress` runs from 0 to 1 over the whole of training."""
        self.batches += 1
        with torch.no_grad():
            record = gather(self._pupils.policy, BATCH, np.random.default_rng([self._seed, self.batches]))
        self._optimiser.param_groups[0]["lr"] = RATE * min(1, self.batches / WARM_UP) * (1 - progress)
        entropy_weight = FIRST_ENTROPY * (LAST_ENTROPY / FIRST_ENTROPY) ** progress
        surprise_weight = FIRST_SURPRISE + (LAST_SURPRISE - FIRST_SURPRISE) * progress
        figures = []
        for last in range(HANDS_PER_PASS, BATCH + 1, HANDS_PER_PASS):
            part = PlayedHands._make(field[last - HANDS_PER_PASS : last] for field in record)
            loss = losses(self._pupils, part, entropy_weight, surprise_weight)
            loss.total.backward()
            if last % HANDS_PER_STEP == 0:
                self._optimiser.step()
                self._optimiser.zero_grad()
            figures.append(loss.figures)
        return {name: fmean(each[name] for each in figures) for name in figures[0]}

    def state(self) -> dict[str, Any]:
        return {
            "batches": self.batches,
            "weights": self._weights,
            "optimiser": self._optimiser.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.batches = state["batches"]
        self._optimiser.load_state_dict(state["optimiser"])
        with torch.no_grad():
            for values, saved in zip(self._weights, state["weights"], strict=True):
                values.copy_(saved)
