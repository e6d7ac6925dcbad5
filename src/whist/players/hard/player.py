"""Hard as a player, with the two simple reports that the manual shows."""

from __future__ import annotations

from typing import NamedTuple

from whist.players.conventions import Convention, broken_convention
from whist.players.hard.search import Budget, value_cards
from whist.players.hard.valuation import Valuation
from whist.players.hard.weights import Networks, load
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

DEFAULT_SAMPLES = 512
REPORT_SAMPLES = 144
"""The layouts in which `evaluate` and `departure` try every card, unless Hard's budget is small."""


class Estimate(NamedTuple):
    """What a card is expected to bring, given only what the seat has seen."""

    tricks: float
    """The side's tricks for the whole hand, including those already won."""
    error: float
    """The standard error of `tricks`."""
    gap_error: float
    """The standard error of the gap to the best card. It is smaller, as both meet the same layouts."""


class Departure(NamedTuple):
    """A convention that a card breaks, and what the search expects to gain by breaking it."""

    convention: Convention
    card: Card
    """The best card that keeps the conventions."""
    gain: float
    """The tricks that the card played gains over that one. It can be negative."""
    error: float
    """The standard error of `gain`."""


class Hard:
    """`samples` is the most layouts in which a card is tried. With 0, the network plays alone."""

    def __init__(self, samples: int = DEFAULT_SAMPLES, networks: Networks | None = None) -> None:
        if samples < 0:
            raise WhistError(f"the number of samples cannot be negative, as {samples} is")
        self.samples, self._networks = samples, networks or load()

    def choose(self, view: View, seed: int = 0) -> Card:
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        return value_cards(view, seed, Budget(self.samples), self._networks).choice

    def evaluate(self, view: View, seed: int = 0) -> dict[Card, Estimate]:
        """The expected tricks of every legal card, whatever the score."""
        valuation = self._value_every_card(view, seed)
        best = max(view.legal_cards, key=valuation.tricks)
        return {
            card: Estimate(*valuation.tricks(card), valuation.gap(best, card).error)
            for card in view.legal_cards
        }

    def departure(self, view: View, card: Card, seed: int = 0) -> Departure | None:
        """The most important convention that `card` breaks, if any, and what it gains in tricks."""
        if card not in view.legal_cards:
            raise WhistError(f"the {card.name} cannot be played here")
        convention = broken_convention(view, card)
        if convention is None:
            return None
        valuation = self._value_every_card(view, seed)
        keeper = max(valuation.allowed, key=valuation.tricks)
        return Departure(convention, keeper, *valuation.gap(card, keeper))

    def _value_every_card(self, view: View, seed: int) -> Valuation:
        samples = min(3 * max(self.samples, 8), REPORT_SAMPLES)
        return value_cards(view, seed, Budget(samples, least=samples), self._networks)
