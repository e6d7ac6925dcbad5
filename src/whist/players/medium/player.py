"""Medium tries its rules in order, and the first that names a card decides."""

from typing import NamedTuple

from whist.players.medium import following, void
from whist.players.medium.leading import LEADS, chief_reason, weigh_the_leads
from whist.players.medium.reading import Reading
from whist.players.medium.rule import Rule
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.view import View

ONLY_CARD = Rule(
    "only_card", "It is the only card you can play.", lambda reading: reading.view.legal_cards[0]
)

_FOLLOWING = (following.SECOND_HAND, following.THIRD_HAND, following.FOURTH_HAND)
_VOID = (void.SECOND_HAND, void.THIRD_HAND, void.FOURTH_HAND)


class Decision(NamedTuple):
    card: Card
    rule: Rule


class Medium:
    def choose(self, view: View, seed: int = 0) -> Card:
        return _choice(view).card


def decide(view: View) -> Decision:
    """Medium's card, and the rule that chose it. Raises IllegalPlay unless it is the seat's turn."""
    card, rule = _choice(view)
    return Decision(card, chief_reason(Reading(view), card) if rule is weigh_the_leads else rule)


def _choice(view: View) -> Decision:
    legal = view.legal_cards
    if not legal:
        raise IllegalPlay(f"it is not {view.seat.name.title()}'s turn")
    if len(legal) == 1:
        return Decision(legal[0], ONLY_CARD)
    reading = Reading(view)
    place = len(reading.table)
    if place == 0:
        return _first(LEADS, reading)
    if not reading.mine[view.trick.led]:
        return _first(_VOID[place - 1], reading)
    decision = _first(_FOLLOWING[place - 1], reading)
    # A call is made only with a card that would otherwise have been the lowest.
    if decision.card == legal[-1] and (call := following.call_for_trumps.propose(reading)):
        return Decision(call, following.call_for_trumps)
    return decision


def _first(rules: tuple[Rule, ...], reading: Reading) -> Decision:
    """Each list ends with a rule that always has a card."""
    return next(Decision(card, rule) for rule in rules if (card := rule.propose(reading)))
