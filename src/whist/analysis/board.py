"""The analysis board's slow work: the coach on every card of a position, and Hard's finish to a line."""

from typing import NamedTuple

from whist.analysis.assessment import assess, seed_of
from whist.analysis.findings import CardValue, card_values
from whist.analysis.hints import Advice, advise
from whist.analysis.reading import HiddenHand, read_the_cards
from whist.rules.hand import Hand
from whist.rules.points import Stakes
from whist.rules.view import View

FINISHING_SAMPLES = 32
"""Hard may have fifty cards to choose while the player waits, so it thinks less than at a table."""


class Analysis(NamedTuple):
    cards: list[tuple[Advice, CardValue]]
    """Every legal card, the best first."""
    reading: list[HiddenHand]


def analyse(view: View) -> Analysis:
    assessment = assess(view)
    cards = [(advise(assessment, card), value) for card, value in card_values(assessment).items()]
    return Analysis(cards, read_the_cards(view))


def finished_by_hard(hand: Hand, stakes: Stakes | None) -> Hand:
    """The hand played to its end. Each seat sees only its own cards, and the same line always ends alike."""
    from whist.players.hard import Hard

    hard = Hard(FINISHING_SAMPLES)
    while seat := hand.turn:
        view = hand.view(seat, stakes)
        hand = hand.play(hard.choose(view, seed_of(view)))
    return hand
