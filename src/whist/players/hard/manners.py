"""Among cards of nearly equal value, the one that a partner expects."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple

from whist.players.conventions import Convention, guidance
from whist.players.medium.reading import Reading
from whist.players.medium.score import cash_for_the_game, settles_by_winning, take_the_deciding_trick
from whist.rules.cards import Card
from whist.rules.view import View

FIRM_PRICES = {
    Convention.OPENING_LEAD: inf,
    Convention.ANSWER_CALL: 0.35,
    Convention.RETURN_TRUMPS: 0.35,
    Convention.SPARE_PARTNERS_TRUMPS: 0.4,
    Convention.AVOID_PARTNERS_VOID: 0.2,
    Convention.RETURN_SUIT: 0.04,
    Convention.TAKE_THE_TRICK: 0.06,
    Convention.LEAVE_PARTNERS_WINNER: 0.06,
}
"""The conventions that a partner relies on, and the tricks that Hard gives up to keep each."""
CLEAR_ERRORS = 2
"""To break one of those, the gain must pass its price by so many standard errors."""
USUAL_PRICE = 0.02
PRICES = {
    Convention.OPEN_LONGEST: 0.05,
    Convention.RETURNING_CARD: 0.05,
    Convention.OPENING_CARD: 0.04,
    Convention.KEEP_GUARDS: 0.04,
    Convention.LOWEST_OF_SEQUENCE: 0.05,
} | FIRM_PRICES

SURE_GAME_PRICE = 0.5
"""Sampling can miss a rare bad layout, and no partner forgives a gamble with a game that was in hand."""

GapError = Callable[[Card, Card], float]


class Expectation(NamedTuple):
    """Cards that a partner expects, and the most that Hard gives up to play one of them."""

    cards: tuple[Card, ...]
    price: float
    is_firm: bool = False


def expectations(view: View) -> list[Expectation]:
    """The most pressing first."""
    found = [
        Expectation(cards, PRICES.get(convention, USUAL_PRICE), convention in FIRM_PRICES)
        for convention, cards in guidance(view)
    ]
    return [*_game_in_hand(view), *found]


def conventional(
    values: Mapping[Card, float], expected: list[Expectation], gap_error: GapError = lambda *_: 0
) -> Card:
    """The best card left after meeting each expectation that is worth its price. Ties go to the lowest."""
    cards = list(values)
    for keeping, price, is_firm in expected:
        if len(cards) > 1:
            best = max(cards, key=values.__getitem__)
            keepers = [card for card in cards if card in keeping]
            noise = {card: CLEAR_ERRORS * gap_error(best, card) if is_firm else 0 for card in keepers}
            cards = [card for card in keepers if values[best] - values[card] <= price + noise[card]] or cards
    return max(cards, key=lambda card: (values[card], -card.rank))


def dependable(values: Mapping[Card, float], expected: list[Expectation]) -> Card:
    """As `conventional`, but meeting the firm expectations whatever they cost."""
    return conventional(values, [each._replace(price=inf) if each.is_firm else each for each in expected])


def net_of_prices(values: Mapping[Card, float], expected: list[Expectation]) -> dict[Card, float]:
    """Each card's value, less the price of every expectation that it disappoints."""
    return {
        card: value - sum(each.price for each in expected if card not in each.cards)
        for card, value in values.items()
    }


def _game_in_hand(view: View) -> list[Expectation]:
    """The card that settles the game by plain counting, if there is one. A certain win is never risked."""
    if not view.stakes or len(view.trick.cards) == 3:
        return []
    reading = Reading(view)
    card = (take_the_deciding_trick if reading.table else cash_for_the_game).propose(reading)
    if card is None:
        return []
    cannot_be_ruffed = card.suit is view.trump or reading.lacks(reading.left, view.trump)
    is_certain = not reading.table or (reading.is_master(card) and cannot_be_ruffed)
    return [
        Expectation((card,), inf if is_certain and settles_by_winning(reading) else SURE_GAME_PRICE, True)
    ]
