"""The cards that a player was dealt, beside what a fair shuffle predicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from whist.club.statistics.totals import CountedHand

_USUAL_DEVIATIONS = 1.96


class Odds(NamedTuple):
    mean: float
    variance: float


def _drawing(drawn: int, wanted: int, pack: int, certain: int = 0) -> Odds:
    """How many of the `wanted` cards in a `pack` are among `drawn` cards: the hypergeometric law."""
    share = wanted / pack
    return Odds(certain + drawn * share, drawn * share * (1 - share) * (pack - drawn) / (pack - 1))


_ACES = _drawing(13, 4, 52)
_HIGH_CARDS = _drawing(13, 16, 52)
# The turned card is a trump for certain, which leaves the other three seats a little short.
_TRUMPS_BY_TURNED_CARD = {
    None: _drawing(13, 13, 52),
    True: _drawing(12, 12, 51, certain=1),
    False: _drawing(13, 12, 51),
}


@dataclass(frozen=True, slots=True)
class Luck:
    """Averages per hand. Fair deals leave `dealt` within `margin` of `expected` about 19 times in 20."""

    hands: int
    dealt: float
    expected: float
    margin: float


def luck(hands: Sequence[CountedHand]) -> dict[str, Luck]:
    """The luck in "trumps", "high_cards" (jack to ace) and "aces", leaving out any that has no hands."""
    samples = {
        "trumps": [
            (h.trumps, _TRUMPS_BY_TURNED_CARD[h.had_turned_card]) for h in hands if h.trumps is not None
        ],
        "high_cards": [(hand.high_cards, _HIGH_CARDS) for hand in hands],
        "aces": [(hand.aces, _ACES) for hand in hands],
    }
    return {name: _averaged(sample) for name, sample in samples.items() if sample}


def _averaged(sample: Sequence[tuple[int, Odds]]) -> Luck:
    hands = len(sample)
    return Luck(
        hands=hands,
        dealt=sum(dealt for dealt, _ in sample) / hands,
        expected=sum(odds.mean for _, odds in sample) / hands,
        margin=_USUAL_DEVIATIONS * sqrt(sum(odds.variance for _, odds in sample)) / hands,
    )
