"""The two networks and their optimiser, improved one batch of hands at a time."""

from __future__ import annotations

from statistics import fmean
from typing import Any

import numpy as np
import torch
from pytorch_optimizer import SOAP

from whist.lab.training.experience import Record, gather
from whist.lab.training.losses import losses
from whist.lab.training.model import CRITIC, POLICY, Trainable
from whist.players.hard.weights import Networks

BATCH, HANDS_PER_STEP = 768, 96
RATE, WEIGHT_DECAY = 2.5e-3, 0.04
WARM_UP = 12
"""The batches over which the rate rises, while the optimiser finds its bearings."""
FIRST_ENTROPY, LAST_ENTROPY = 0.035, 0.008
# The critic's values are steady but biased, so the policy leans on them first and on real results later.
FIRST_SURPRISE, LAST_SURPRISE = 0.4, 0.9


class Learner:
    def __init__(self, seed: int, start: Networks | None = None) -> None:
        self._seed, self.batches = seed, 0
        rng = np.random.default_rng(seed)
        policy, critic = start or (None, None)
        self._policy, self._critic = Trainable(POLICY, rng, policy), Trainable(CRITIC, rng, critic)
        self._weights = [*self._policy.weights.values(), *self._critic.weights.values()]
        # Whist's inputs are strongly correlated and its gradients are mostly noise, so SOAP learns much
        # more from each hand than Adam does.
        self._optimiser = SOAP(
            self._weights, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, precondition_frequency=40
        )
        self.networks = Networks(self._policy.for_play(), self._critic.for_play())

    def learn(self, progress: float) -> dict[str, float]:
        """Play a batch and learn from it. `progress` runs from 0 to 1 over the whole of training."""
        self.batches += 1
        record = gather(self.networks.policy, BATCH, np.random.default_rng([self._seed, self.batches]))
        self._optimiser.param_groups[0]["lr"] = RATE * min(1, self.batches / WARM_UP) * (1 - progress)
        entropy_weight = FIRST_ENTROPY * (LAST_ENTROPY / FIRST_ENTROPY) ** progress
        surprise_weight = FIRST_SURPRISE + (LAST_SURPRISE - FIRST_SURPRISE) * progress
        figures = []
        for first in range(0, BATCH, HANDS_PER_STEP):
            part = Record._make(field[first : first + HANDS_PER_STEP] for field in record)
            loss = losses(self._policy, self._critic, part, entropy_weight, surprise_weight)
            loss.total.backward()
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
