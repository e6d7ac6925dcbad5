"""How Hard weighs the conventions against its own values: each has a price in tricks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple

from whist.players.conventions import Convention, guidance, score
from whist.players.counting import Count
from whist.rules.cards import Card

FIRM_PRICES = {
    Convention.OPENING_LEAD: inf,
    Convention.KEEP_LAST_TRUMPS: 0.5,
    Convention.RETURN_TRUMPS: 0.5,
    Convention.ANSWER_CALL: 0.5,
    Convention.SPARE_PARTNERS_TRUMPS: 0.4,
    Convention.LOW_OR_CALL: 0.3,
    Convention.AVOID_PARTNERS_VOID: 0.2,
    Convention.RETURN_SUIT: 0.07,
    Convention.TAKE_THE_TRICK: 0.06,
    Convention.LEAVE_PARTNERS_WINNER: 0.06,
}
"""The conventions that a partner relies on, and the tricks that Hard will give up to keep each."""
SOFT_PRICES = {
    Convention.OPEN_LONGEST: 0.03,
    Convention.OPENING_CARD: 0.02,
    Convention.RETURNING_CARD: 0.02,
}
"""These tell partner about a suit's length. A convention in neither list gives way to any clear gain."""
FIRM_ERRORS, SOFT_ERRORS = 1.5, 1.0
"""To break a convention, the gain must exceed its price by this many standard errors, to rule out noise."""
SURE_GAME_PRICE = 0.5
"""Sampling can miss a rare bad layout, so a game that is nearly certain is not gambled for a small gain."""

GapError = Callable[[Card, Card], float]


class Preference(NamedTuple):
    """Cards that a partner expects, and the most tricks that Hard will give up to play one of them."""

    cards: tuple[Card, ...]
    price: float
    errors: float


def preferences(count: Count) -> list[Preference]:
    """Those that apply to this choice, the most important first."""
    found = [
        Preference(cards, FIRM_PRICES[convention], FIRM_ERRORS)
        if convention in FIRM_PRICES
        else Preference(cards, SOFT_PRICES.get(convention, 0), SOFT_ERRORS)
        for convention, cards in guidance(count.view)
    ]
    return [*_game_in_hand(count), *found]


def pick(values: Mapping[Card, float], preferred: list[Preference], gap_error: GapError) -> Card:
    """The best card that is left after keeping each preference that is worth its price."""
    cards = list(values)
    for keeping, price, errors in preferred:
        if len(cards) > 1:
            best = max(cards, key=values.__getitem__)
            costs = {card: values[best] - values[card] for card in cards if card in keeping}
            cards = [card for card in costs if costs[card] <= price + errors * gap_error(best, card)] or cards
    return max(cards, key=lambda card: (values[card], -card.rank))


def net_of_prices(values: Mapping[Card, float], preferred: list[Preference]) -> dict[Card, float]:
    """Each card's value, less the price of every preference that it goes against."""
    return {
        card: value - sum(each.price for each in preferred if card not in each.cards)
        for card, value in values.items()
    }


def _game_in_hand(count: Count) -> list[Preference]:
    """The card that wins or saves the game by plain counting, if any. A certain win is never risked."""
    if len(count.table) == 3:
        return []
    card = score.deciding_card(count) if count.table else score.cashing_card(count)
    if card is None:
        return []
    is_certain = not count.table or not score.left_may_beat(count, card)
    price = inf if is_certain and score.plays_to_win(count) else SURE_GAME_PRICE
    return [Preference(tuple(count.equals(card)), price, FIRM_ERRORS)]
