"""A named piece of whist sense."""

from collections.abc import Callable
from typing import NamedTuple

from whist.players.medium.reading import Reading
from whist.rules.cards import Card

Proposal = Callable[[Reading], Card | None]


class Rule(NamedTuple):
    name: str
    reason: str
    """Advice to the seat that is playing, true by its reading whenever the rule chooses a card."""
    propose: Proposal
    """The rule's card, or None where it has nothing to say."""


def rule(reason: str) -> Callable[[Proposal], Rule]:
    """Make a function into a rule of the same name."""
    return lambda propose: Rule(propose.__name__, reason, propose)
