"""What every CPU player is: a seat's view in, a card out."""

from enum import StrEnum
from typing import Protocol

from whist.rules.cards import Card
from whist.rules.view import View


class Player(Protocol):
    def choose(self, view: View, seed: int = 0) -> Card:
        """One of `view.legal_cards`. The same view and seed always give the same card."""


class Level(StrEnum):
    """The built-in players."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    def player(self) -> Player:
        # Imported here, so that only those who ask for Hard wait for NumPy.
        if self is Level.HARD:
            from whist.players.hard import Hard

            return Hard()
        from whist.players.easy import Easy
        from whist.players.medium import Medium

        return Easy() if self is Level.EASY else Medium()
