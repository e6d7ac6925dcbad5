"""Hard's card, with a reason."""

from typing import NamedTuple

from whist.analysis.reasons import Reason, reason_for
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.view import View


class Hint(NamedTuple):
    card: Card
    reason: str


def hint(view: View) -> Hint:
    """Advice for the seat on turn. It depends on the view alone, so asking twice gives the same."""
    card = Level.HARD.player().choose(view)
    return Hint(card, (reason_for(view, card) or Reason.ON_AVERAGE).advice(view, card))
