"""The thinking port, in the device's one thread."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from time import perf_counter

from whist.device.key_value_store import KeyValueStore
from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.view import View
from whist.service.ports import Answer, Arguments

LONGEST_SECONDS = 1.0
"""What Hard's hardest choices may take. Half as much again is left for a device that has grown warm."""
_TRIAL_SAMPLES = 12
_TRIALS = 3


class DeviceExecutor:
    def __init__(self, records: KeyValueStore) -> None:
        self._records = records

    @property
    def samples(self) -> int:
        """Hard's budget, which is chosen once for the device, so that Hard plays alike from day to day."""
        if self._records.get("samples") is None:
            self._records.put("samples", _affordable_samples())
        return int(self._records.get("samples"))

    def hard_card(self, view: View, seed: int, *, may_hurry: bool = False) -> Card:
        from whist.players.hard import Hard

        return Hard(self.samples).choose(view, seed)

    def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return job(*arguments)

    def run_analysis(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30
    ) -> Answer:
        return job(*arguments)

    def run_import(self, job: Callable[[bytes], Answer], file: bytes) -> Answer:
        return job(file)


def _affordable_samples() -> int:
    """Time a few small searches. With no samples, the network plays alone."""
    from whist.players.hard import DEFAULT_SAMPLES, Hard

    slowest = 1e-3
    for view in islice(_dear_choices(), _TRIALS):
        started = perf_counter()
        Hard(_TRIAL_SAMPLES).choose(view)
        slowest = max(slowest, perf_counter() - started)
    affordable = int(_TRIAL_SAMPLES * LONGEST_SECONDS / slowest)
    return min(affordable, DEFAULT_SAMPLES) if affordable >= _TRIAL_SAMPLES else 0


def _dear_choices() -> Iterator[View]:
    """Positions where a search costs most: from mid-hand on, with many cards to try."""
    from whist.players.hard import Hard

    for seed in count():
        game = Game.start(rng=Random(seed))
        while turn := game.hand.turn:
            view = game.view(turn)
            if len(view.plays) >= 24 and len(view.legal_cards) > 3:
                yield view
            game = game.play(Hard(0).choose(view))
