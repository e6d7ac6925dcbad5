"""Among cards of nearly equal value, the one that a partner expects."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from whist.players.conventions import Convention, guidance
from whist.players.medium.reading import Reading
from whist.players.medium.score import cash_for_the_game, take_the_deciding_trick
from whist.rules.cards import Card
from whist.rules.view import View

USUAL_PRICE = 0.03
PRICES = {
    Convention.SPARE_PARTNERS_TRUMPS: 0.4,
    Convention.RETURN_TRUMPS: 0.3,
    Convention.ANSWER_CALL: 0.6,
    Convention.AVOID_PARTNERS_VOID: 0.2,
    Convention.RETURN_SUIT: 0.2,
    Convention.RETURNING_CARD: 0.06,
    Convention.OPENING_CARD: 0.06,
    Convention.KEEP_GUARDS: 0.05,
    Convention.LOWEST_OF_SEQUENCE: 0.05,
}
"""The most, in tricks, that Hard gives up to keep a convention: more for those that a partner would miss."""

SURE_GAME_PRICE = 0.5
"""Sampling can miss a rare bad layout, and no partner forgives a gamble with a game that was in hand."""


class Expectation(NamedTuple):
    """Cards that a partner expects, and the most that Hard gives up to play one of them."""

    cards: tuple[Card, ...]
    price: float


def expectations(view: View) -> list[Expectation]:
    """The most pressing first."""
    found = [Expectation(cards, PRICES.get(convention, USUAL_PRICE)) for convention, cards in guidance(view)]
    if view.stakes and (card := _sure_card(view)):
        found.insert(0, Expectation((card,), SURE_GAME_PRICE))
    return found


def conventional(values: Mapping[Card, float], expected: list[Expectation]) -> Card:
    """The best card left after meeting each expectation that is worth its price. Ties go to the lowest."""
    cards = list(values)
    for keeping, price in expected:
        if len(cards) > 1:
            least = max(values[card] for card in cards) - price
            cards = [card for card in cards if card in keeping and values[card] >= least] or cards
    return max(cards, key=lambda card: (values[card], -card.rank))


def most_expected(values: Mapping[Card, float], expected: list[Expectation]) -> Card:
    """The card that meets the expectations whatever they cost."""
    return conventional(values, [each._replace(price=inf) for each in expected])


def _sure_card(view: View) -> Card | None:
    """The card that settles the game by plain counting, if there is one."""
    if len(view.trick.cards) == 3:
        return None
    rule = take_the_deciding_trick if view.trick.cards else cash_for_the_game
    return rule.propose(Reading(view))
