"""Medium tries its rules in order, and the first that names a card decides."""

from collections.abc import Callable
from typing import Any, NamedTuple

from whist.players.conventions import card_from_equals
from whist.players.conventions.signals import owes_return
from whist.players.medium import following, leading, void
from whist.players.medium.lead_features import LEAD
from whist.players.medium.model import LinearModel
from whist.players.medium.reply_features import FOLLOW, VOID
from whist.players.medium.rule import Rule
from whist.players.medium.situation import Situation
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.view import View

ONLY_CARD = Rule(
    "only_card", "It is the only card you can play.", lambda situation: situation.view.legal_cards[0]
)

MODELS: dict[Rule, tuple[LinearModel[Any], Callable[[Situation], list[Card]]]] = {
    leading.weigh_the_leads: (LEAD, leading.candidates),
    following.weigh_the_suit: (FOLLOW, following.candidates),
    void.ruff: (VOID, void.winning_trumps),
    void.ruff_or_throw: (VOID, void.candidates),
}
"""The rules that leave the choice to a model, each with its model and the cards that it may choose from."""


class Decision(NamedTuple):
    card: Card
    rule: Rule


class Medium:
    def choose(self, view: View, seed: int = 0) -> Card:
        return apply_rules(view).card


def decide(view: View) -> Decision:
    """Medium's card, and the rule or feature that chose it. Raises IllegalPlay out of turn."""
    card, rule = decision = apply_rules(view)
    # When a ruff is forced, the model only picks the trump, and the rule is the better reason.
    if rule not in MODELS or rule is void.ruff:
        return decision
    situation, (model, candidates) = Situation(view), MODELS[rule]
    if model is LEAD and owes_return(situation, card.suit):
        return Decision(card, leading.return_suit)
    feature = model.main_reason(situation, card, candidates(situation))
    return Decision(card, Rule(feature.name, feature.advice, rule.propose)) if feature else decision


def apply_rules(view: View) -> Decision:
    """Medium's card and the rule that named it, without `decide`'s work of finding the main feature."""
    legal = view.legal_cards
    if not legal:
        raise IllegalPlay(f"it is not {view.seat.name.title()}'s turn")
    if len(legal) == 1:
        return Decision(legal[0], ONLY_CARD)
    situation = Situation(view)
    place = len(situation.table)
    if place == 0:
        card, rule = _first(leading.RULES, situation)
        return Decision(card_from_equals(situation, card), rule)
    if not situation.mine[view.trick.led]:
        return _first(void.RULES_BY_PLACE[place], situation)
    decision = _first(following.RULES_BY_PLACE[place], situation)
    # A call for trumps replaces only the lowest card, never a try for the trick.
    if decision.card == legal[-1] and (call := following.call_for_trumps.propose(situation)):
        return Decision(call, following.call_for_trumps)
    return decision


def _first(rules: tuple[Rule, ...], situation: Situation) -> Decision:
    """The first rule that names a card. Each list ends with a rule that always does."""
    return next(Decision(card, rule) for rule in rules if (card := rule.propose(situation)))
