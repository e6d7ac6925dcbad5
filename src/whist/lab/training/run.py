"""A training run that lives in a folder: it can be stopped at any moment, and carries on from there."""

from __future__ import annotations

import csv
import pickle
from collections.abc import Iterator
from hashlib import sha256
from math import ceil
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import torch

from whist.lab.training.experience import duplicate
from whist.lab.training.learner import BATCH, Learner
from whist.players.hard import weights
from whist.players.hard.styles import Style
from whist.rules.errors import WhistError

BATCHES_PER_SAVE, BATCHES_PER_MATCH = 20, 130
MATCH_DEALS = 1000
RESTART = 0.5
"""A round that goes on from trained weights takes up the learning schedule again from this point."""


class Run:
    """The folder gets `weights.npz`, the learning curve in `curve.csv`, and `checkpoint.pt`."""

    def __init__(
        self,
        folder: Path,
        hands: int,
        seed: int,
        rounds: int = 1,
        start: Path | None = None,
        bfloat16: bool = False,
    ) -> None:
        # More threads gain little on matrices this small, and would make the sums' order vary.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._learner = Learner(seed, _starting_weights(start) if start else None, bfloat16)
        self._folder, self._batches, self._rounds = folder, ceil(hands / BATCH), rounds
        self._plan = {"hands": hands, "seed": seed, "start": start and sha256(start.read_bytes()).hexdigest()}
        self.curve: list[dict[str, float]] = []
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._resume(folder / "checkpoint.pt")

    @property
    def hands_played(self) -> int:
        return self._learner.batches * BATCH

    def train(self) -> Iterator[None]:
        """Train to the end, pausing after each batch."""
        learner = self._learner
        while learner.batches < self._rounds * self._batches:
            rounds_done, batches = divmod(learner.batches, self._batches)
            start = RESTART if rounds_done or self._plan["start"] else 0
            figures = learner.learn(start + (1 - start) * batches / self._batches)
            is_last = batches + 1 == self._batches
            if is_last or learner.batches % BATCHES_PER_MATCH == 0:
                self.curve.append({"hands": self.hands_played, **self._strength(), **figures})
            if is_last or learner.batches % BATCHES_PER_SAVE == 0:
                self._save()
            yield

    def _strength(self) -> dict[str, float]:
        policy, deals = self._learner.networks.policy, min(MATCH_DEALS, self.hands_played)
        tables = {
            "against_beginners": (Style.NETWORK, Style.BEGINNER),
            "against_club_players": (Style.NETWORK, Style.CLUB),
            "with_a_beginner": (Style.BEGINNER, Style.BEGINNER),
        }
        return {
            name: float(duplicate(policy, *table, deals, seed=0).mean()) for name, table in tables.items()
        }

    def _save(self) -> None:
        """Each file appears whole or not at all, and the checkpoint last."""
        draft = self._folder / "draft.npz"
        weights.save(self._learner.networks, draft)
        draft.replace(self._folder / "weights.npz")
        if self.curve:
            with draft.open("w", newline="") as file:
                table = csv.DictWriter(file, list(self.curve[0]), lineterminator="\n")
                table.writeheader()
                table.writerows({name: round(value, 4) for name, value in row.items()} for row in self.curve)
            draft.replace(self._folder / "curve.csv")
        torch.save({"plan": self._plan, "curve": self.curve, "learner": self._learner.state()}, draft)
        draft.replace(self._folder / "checkpoint.pt")

    def _resume(self, path: Path) -> None:
        try:
            saved: dict[str, Any] = torch.load(path, weights_only=True)
            plan, self.curve = saved["plan"], saved["curve"]
            self._learner.restore(saved["learner"])
        except (pickle.UnpicklingError, EOFError, LookupError, RuntimeError, TypeError, ValueError) as error:
            raise WhistError(
                f"{path} is not a checkpoint of these networks: choose another folder"
            ) from error
        if plan != self._plan:
            raise WhistError(
                f"{self._folder} holds a run with --hands {plan['hands']} --seed {plan['seed']}"
                f" and {'its own' if plan['start'] else 'no'} --start:"
                " repeat those to carry on, or choose another folder"
            )


def _starting_weights(path: Path) -> weights.Networks:
    try:
        found = weights.read(path)
        # The shipped weights' second stage had no mimic, but its policy is small enough to start one.
        return weights.Networks(**{"mimic": found["policy"]} | found)
    except (BadZipFile, EOFError, LookupError, TypeError, ValueError) as error:
        raise WhistError(f"{path} is not a file of Hard's weights") from error
