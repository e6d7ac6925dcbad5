"""The thinking port, in the device's one thread."""

from collections.abc import Callable
from random import Random
from time import perf_counter

from whist.device.shelf import Shelf
from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.view import View
from whist.service.ports import Answer, Arguments

LONGEST_SECONDS = 1.0
"""What Hard's hardest choices may take. Half as much again is left for a device that has grown warm."""
_TRIAL_SAMPLES = 12
_TRIALS = 3


class DeviceThinking:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    @property
    def samples(self) -> int:
        """Hard's budget, which is chosen once for the device, so that Hard plays alike from day to day."""
        if self._shelf.get("samples") is None:
            self._shelf.put("samples", _affordable_samples())
        return int(self._shelf.get("samples"))

    def hard_card(self, view: View, seed: int, *, may_hurry: bool = False) -> Card:
        from whist.players.hard import Hard

        return Hard(self.samples).choose(view, seed)

    def now(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return job(*arguments)

    def later(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments, budget: float = 30
    ) -> Answer:
        return job(*arguments)


def _affordable_samples() -> int:
    """Time small searches where they are dearest, in mid-hand. With no samples, the network plays alone."""
    from whist.players.hard import DEFAULT_SAMPLES, Hard

    game, seconds = Game.start(rng=Random(0)), list[float]()
    while len(seconds) < _TRIALS and (turn := game.hand.turn):
        is_trial = len(game.hand.plays) >= 24 and len(game.hand.legal_cards) > 3
        started = perf_counter()
        game = game.play(Hard(_TRIAL_SAMPLES if is_trial else 0).choose(game.view(turn)))
        seconds += [perf_counter() - started] if is_trial else []
    affordable = int(_TRIAL_SAMPLES * LONGEST_SECONDS / max(*seconds, 1e-3))
    return min(affordable, DEFAULT_SAMPLES) if affordable >= _TRIAL_SAMPLES else 0
