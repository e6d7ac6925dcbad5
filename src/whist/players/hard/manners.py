"""Among cards of nearly equal value, the one that a partner expects."""

from __future__ import annotations

from collections.abc import Mapping

from whist.players.conventions import Guidance
from whist.rules.cards import Card

PRICE = 0.03
"""The most, in tricks, that Hard gives up to keep a convention."""


def conventional(values: Mapping[Card, float], advice: list[Guidance]) -> Card:
    """The best card left after keeping each convention that costs little. Ties go to the lowest."""
    best, cards = max(values.values()), list(values)
    for guidance in advice:
        cards = [card for card in cards if card in guidance.cards and values[card] >= best - PRICE] or cards
    return max(cards, key=lambda card: (values[card], -card.rank))
