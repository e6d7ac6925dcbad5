"""The conventions of whist: which of them apply to a choice, and which cards keep them."""

from whist.players.conventions.cards import card_from_equals, opening_card
from whist.players.conventions.situations import (
    Convention,
    Guidance,
    broken_convention,
    conventional_cards,
    guidance,
)

__all__ = [
    "Convention",
    "Guidance",
    "broken_convention",
    "card_from_equals",
    "conventional_cards",
    "guidance",
    "opening_card",
]
