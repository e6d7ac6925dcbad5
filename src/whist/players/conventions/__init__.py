"""The conventions of whist: which of them bear on a choice, and which cards keep them."""

from whist.players.conventions.cards import opening_card
from whist.players.conventions.situations import Convention, Guidance, guidance

__all__ = ["Convention", "Guidance", "guidance", "opening_card"]
