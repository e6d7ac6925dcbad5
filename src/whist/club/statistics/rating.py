"""The playing rating, from what the judge found in a player's hands. docs/statistics.md explains it."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from whist.analysis.rating import HandCosts, Part
from whist.players import Level

FEWEST_HANDS, LATEST_HANDS = 10, 200
"""There is no rating before the first number of hands, and it rests on the latest so many."""
NETWORK_RATING, POINTS_PER_TRICK = 1500, 1000
"""The rating of play that costs nothing, and the points lost for each trick a hand that play does cost."""
LEVEL_RATINGS = {Level.EASY: 960, Level.MEDIUM: 1420, Level.HARD: 1630}
"""Measured by `python -m benchmarks.rating`."""

_USUALLY_AT_STAKE = 1.25
"""The mean of `HandCosts.at_stake`. Costs are scaled to such a hand, which takes out the luck of the deal."""
_UNSEEN_BLUNDER = 1.0
"""Big mistakes are rare, and a short run may hold none. So the error always allows for one of this size."""
_NEGLIGIBLE_TRICKS = 0.03


class Measured(NamedTuple):
    """A figure with its standard error."""

    value: float
    error: float


def rating(hands: Sequence[HandCosts]) -> Measured | None:
    """None with too few hands."""
    if len(hands) < FEWEST_HANDS:
        return None
    cost, error = _cost_of(hands, [hand.total for hand in hands], _UNSEEN_BLUNDER)
    return Measured(NETWORK_RATING - POINTS_PER_TRICK * cost, POINTS_PER_TRICK * error)


def cost_by_part(hands: Sequence[HandCosts]) -> dict[Part, Measured]:
    """The tricks that each part of the play costs in a usual hand."""
    return {part: _cost_of(hands, [hand.by_part[part] for hand in hands]) for part in Part}


def weakest(costs: dict[Part, Measured]) -> Part | None:
    """The part that costs most, unless its cost is too small or too uncertain to speak of."""
    part = max(costs, key=lambda part: costs[part].value)
    return part if costs[part].value > max(_NEGLIGIBLE_TRICKS, costs[part].error) else None


def change(hands: Sequence[HandCosts]) -> Measured | None:
    """How much higher the later half of the hands rates than the earlier half."""
    half = len(hands) // 2
    earlier, later = rating(hands[:half]), rating(hands[half:])
    if earlier is None or later is None:
        return None
    return Measured(later.value - earlier.value, hypot(earlier.error, later.error))


def matching_level(own: Measured) -> Level | None:
    """The level whose rating is nearest, provided that a standard error either way would not change it."""

    def nearest(points: float) -> Level:
        return min(Level, key=lambda level: abs(LEVEL_RATINGS[level] - points))

    low, high = nearest(own.value - own.error), nearest(own.value + own.error)
    return low if low is high else None


def _cost_of(hands: Sequence[HandCosts], costs: Sequence[float], unseen: float = 0) -> Measured:
    """A ratio estimate: the share of what was at stake that was lost, applied to a usual hand."""
    at_stake, count = sum(hand.at_stake for hand in hands), len(hands)
    share = sum(costs) / at_stake
    squares = sum((cost - share * hand.at_stake) ** 2 for hand, cost in zip(hands, costs, strict=True))
    error = sqrt((squares + unseen**2) * count / (count - 1)) / at_stake
    return Measured(_USUALLY_AT_STAKE * share, _USUALLY_AT_STAKE * error)
