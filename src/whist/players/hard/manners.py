"""Among cards of nearly equal value, the one that a partner expects."""

from __future__ import annotations

from collections.abc import Mapping

from whist.players.conventions import Convention, Guidance
from whist.rules.cards import Card

USUAL_PRICE = 0.03
PRICES = {
    Convention.SPARE_PARTNERS_TRUMPS: 0.4,
    Convention.RETURN_TRUMPS: 0.3,
    Convention.ANSWER_CALL: 0.3,
    Convention.AVOID_PARTNERS_VOID: 0.2,
    Convention.RETURN_SUIT: 0.12,
    Convention.RETURNING_CARD: 0.06,
    Convention.OPENING_CARD: 0.06,
    Convention.KEEP_GUARDS: 0.05,
    Convention.LOWEST_OF_SEQUENCE: 0.05,
}
"""The most, in tricks, that Hard gives up to keep a convention: more for those that a partner would miss."""


def conventional(values: Mapping[Card, float], advice: list[Guidance]) -> Card:
    """The best card left after keeping each convention that is worth its price. Ties go to the lowest."""
    cards = list(values)
    for convention, keeping in advice:
        if len(cards) > 1:
            least = max(values[card] for card in cards) - PRICES.get(convention, USUAL_PRICE)
            cards = [card for card in cards if card in keeping and values[card] >= least] or cards
    return max(cards, key=lambda card: (values[card], -card.rank))
