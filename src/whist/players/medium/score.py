"""The rules for playing to the score."""

from whist.players.conventions.score import cashing_card, deciding_card
from whist.players.medium.rule import Rule

cash_for_the_game = Rule(
    "cash_for_the_game", "Your sure winners are enough to win or save the game: take them.", cashing_card
)
take_the_deciding_trick = Rule(
    "take_the_deciding_trick",
    "One more trick wins or saves the game: take the surest way to it.",
    deciding_card,
)
