"""Playing a lesson's position against perfect play. A card is right if it keeps the goal in reach."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from whist.analysis.lessons.course import LEARNER, Position
from whist.analysis.lessons.ending import Ending
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay

Outcome = Literal["ask", "wrong", "done"]

_GO_ON = "Go on."
NO_REASON = "That card cost your side a trick. Try another."
"""For a lesson that is still being written. A test keeps it out of the course."""


class Step(NamedTuple):
    """After a wrong card the `ending` is played out, so that the learner sees it lose."""

    ending: Ending
    outcome: Outcome
    words: str


def after(position: Position, cards: Sequence[Card]) -> Step:
    """Where the learner's cards lead. Only the last may be wrong."""
    ending, turns = _until_learners_turn(position.start), position.turns
    for place, card in enumerate(cards):
        ending = _until_learners_turn(ending.play(card))
        if ending.value < position.goal:
            if place < len(cards) - 1:
                raise IllegalPlay(f"the {card.name} was taken back")
            while ending.turn:
                ending = ending.play(ending.natural_card)
            return Step(
                ending, "wrong", turns[place].wrong.get(card, NO_REASON) if place < len(turns) else NO_REASON
            )
    if ending.turn is None:
        return Step(ending, "done", position.done)
    return Step(ending, "ask", turns[len(cards)].say if len(cards) < len(turns) else _GO_ON)


def _until_learners_turn(ending: Ending) -> Ending:
    while ending.turn not in (LEARNER, None):
        ending = ending.play(ending.natural_card)
    return ending
