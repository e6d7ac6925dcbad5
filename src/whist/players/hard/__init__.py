"""Hard: a network trained by self-play, with inference from the play and search over sampled layouts."""

from whist.players.hard.player import DEFAULT_SAMPLES, Departure, Estimate, Hard
from whist.players.hard.search import COACH_BUDGET, Budget, sample_layouts, value_cards
from whist.players.hard.valuation import Mean, Valuation

__all__ = [
    "COACH_BUDGET",
    "DEFAULT_SAMPLES",
    "Budget",
    "Departure",
    "Estimate",
    "Hard",
    "Mean",
    "Valuation",
    "sample_layouts",
    "value_cards",
]
