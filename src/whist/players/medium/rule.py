"""A named rule of play."""

from collections.abc import Callable
from typing import NamedTuple

from whist.players.medium.situation import Situation
from whist.rules.cards import Card

CONVENTIONAL_TRICKS = 3
"""For this many tricks only conventional cards are considered, as partner reads most into the first ones."""

Proposal = Callable[[Situation], Card | None]


class Rule(NamedTuple):
    name: str
    reason: str
    """Advice to the seat that is playing. It is true whenever the rule chooses a card."""
    propose: Proposal
    """The rule's card, or None where the rule does not apply."""


def rule(reason: str) -> Callable[[Proposal], Rule]:
    """Make a function into a rule of the same name."""
    return lambda propose: Rule(propose.__name__, reason, propose)


def preferring(cards: list[Card], is_fit: Callable[[Card], bool]) -> list[Card]:
    """Those of `cards` that are fit, or all of them if none is."""
    return [card for card in cards if is_fit(card)] or cards
