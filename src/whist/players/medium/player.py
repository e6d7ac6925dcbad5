"""Medium tries its rules in order, and the first that names a card decides."""

from typing import Any, NamedTuple

from whist.players.conventions.signals import owes_return
from whist.players.medium import following, leading, void
from whist.players.medium.reading import Reading
from whist.players.medium.rule import Rule
from whist.players.medium.weighing import Weighing
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.view import View

ONLY_CARD = Rule(
    "only_card", "It is the only card you can play.", lambda reading: reading.view.legal_cards[0]
)

WEIGHINGS: dict[Rule, Weighing[Any]] = {
    leading.weigh_the_leads: leading.WEIGHING,
    following.weigh_the_suit: following.WEIGHING,
    void.ruff_or_throw: void.WEIGHING,
}
"""The rules that weigh maxims."""

_FOLLOWING = (following.SECOND_HAND, following.THIRD_HAND, following.FOURTH_HAND)
_VOID = (void.SECOND_HAND, void.THIRD_HAND, void.FOURTH_HAND)


class Decision(NamedTuple):
    card: Card
    rule: Rule


class Medium:
    def choose(self, view: View, seed: int = 0) -> Card:
        return choice(view).card


def decide(view: View) -> Decision:
    """Medium's card, and the rule that chose it. Raises IllegalPlay unless it is the seat's turn."""
    card, rule = choice(view)
    return Decision(card, _chief_reason(Reading(view), card, rule) if rule in WEIGHINGS else rule)


def _chief_reason(reading: Reading, card: Card, rule: Rule) -> Rule:
    """For a card that was weighed, the maxim that speaks most for it. Partner's suit is named first."""
    if rule is leading.weigh_the_leads and owes_return(reading, card.suit):
        return leading.return_suit
    chief = WEIGHINGS[rule].chief(reading, card)
    return Rule(chief.degree.__name__, chief.saying, rule.propose) if chief else rule


def choice(view: View) -> Decision:
    """As `decide`, but faster: where maxims were weighed, it names the rule that weighed them."""
    legal = view.legal_cards
    if not legal:
        raise IllegalPlay(f"it is not {view.seat.name.title()}'s turn")
    if len(legal) == 1:
        return Decision(legal[0], ONLY_CARD)
    reading = Reading(view)
    place = len(reading.table)
    if place == 0:
        return _first(leading.LEADS, reading)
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
