"""The rules for leading, in order of precedence."""

from collections.abc import Iterable

from whist.players.conventions.cards import opening_card, returning_card
from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.conventions.situations import (
    SHORT_TRUMPS,
    leaves_partner_helpless,
    owes_answer,
    owes_return,
    suits_to_open,
)
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.players.medium.score import cash_for_the_game
from whist.rules.cards import Card, Suit


@rule("You have only trumps left.")
def lead_last_trumps(reading: Reading) -> Card | None:
    return None if reading.plain_suits else _trump(reading)


@rule("Return partner’s trump lead at once.")
def return_trumps(reading: Reading) -> Card | None:
    return _trump(reading) if owes_return(reading, reading.trump) and not reading.trumps_drawn else None


@rule("Partner has called for trumps: lead one.")
def answer_call(reading: Reading) -> Card | None:
    if reading.trumps_drawn or not owes_answer(reading):
        return None
    return reading.trumps[0] if len(reading.trumps) <= SHORT_TRUMPS else _trump(reading)


@rule("You were dealt five trumps or more: lead them, to draw the opponents’.")
def trumps_from_five(reading: Reading) -> Card | None:
    if len(reading.trumps) < SHORT_TRUMPS or reading.trumps_drawn:
        return None
    spent = sum(card.suit is reading.trump for card in reading.view.played_by(reading.me))
    is_long = len(reading.trumps) + spent >= LONG_TRUMPS
    return _trump(reading) if is_long and not reading.trumps_seem_drawn else None


@rule("Draw trumps: you have masters enough for all or nearly all that are out.")
def draw_last_trumps(reading: Reading) -> Card | None:
    masters = reading.masters(reading.trump)
    if masters and len(masters) >= len(reading.out[reading.trump]) - 1 and not reading.trumps_seem_drawn:
        return masters[0]
    return None


@rule("Lead trumps from four, so that your winners are not ruffed.")
def protect_winners(reading: Reading) -> Card | None:
    if len(reading.trumps) != LONG_TRUMPS - 1 or reading.trumps_seem_drawn:
        return None
    return _trump(reading) if sum(len(reading.masters(suit)) for suit in reading.plain_suits) >= 2 else None


@rule("Take your winners in this suit.")
def run_suit(reading: Reading) -> Card | None:
    if not reading.trumps_seem_drawn:
        return None
    for suit in _opened(reading):
        # A lone master in a suit with many cards out does more as a stopper and a way back to the lead.
        masters = reading.masters(suit)
        if masters and (len(masters) >= len(reading.out[suit]) - 1 or reading.is_ending):
            return masters[0]
    return None


@rule("Cash your master card: waiting only makes a ruff likelier.")
def cash_master(reading: Reading) -> Card | None:
    tops = [reading.mine[suit][0] for suit in _opened(reading)]
    risks = {card: _risk_of_ruff(reading, card.suit) for card in tops if reading.is_master(card)}
    if not risks or reading.trumps_seem_drawn:
        return None
    card = min(risks, key=risks.__getitem__)
    return card if risks[card] < 0.6 else None


@rule("Partner has none of this suit, and may ruff.")
def give_ruff(reading: Reading) -> Card | None:
    return _for_a_ruff(reading, [s for s in reading.plain_suits if reading.ruffs(reading.partner, s)])


@rule("Return partner’s suit.")
def return_suit(reading: Reading) -> Card | None:
    for suit in reading.opener:
        if suit and suit is not reading.trump and owes_return(reading, suit) and _is_safe(reading, suit):
            return returning_card(reading, suit)
    return None


@rule("Partner may be out of this suit, and able to ruff.")
def try_for_ruff(reading: Reading) -> Card | None:
    return _for_a_ruff(reading, _opened(reading))


@rule("Go on with partner’s suit.")
def continue_partners_suit(reading: Reading) -> Card | None:
    return _longest(reading, (s for s in reading.plain_suits if reading.opener.get(s) is reading.partner))


@rule("Lead your singleton, and you may ruff the next round.")
def lead_singleton(reading: Reading) -> Card | None:
    if len(reading.trumps) < 2:
        return None
    # Partner takes the first suit that I open for my longest.
    suits = [
        suit
        for suit in reading.plain_suits
        if reading.length(suit) == 1
        and reading.out[suit]
        and (reading.has_opened_a_suit or suit in reading.opener)
        and _risk_of_ruff(reading, suit) < 0.5
        and _is_safe(reading, suit)
    ]
    if not suits or reading.trumps_seem_drawn:
        return None
    return reading.mine[max(suits, key=lambda suit: len(reading.out[suit]))][0]


@rule("Open your longest plain suit.")
def open_longest(reading: Reading) -> Card | None:
    return _longest(reading, suits_to_open(reading))


@rule("Go on with the suit that you opened.")
def continue_own_suit(reading: Reading) -> Card | None:
    return _longest(reading, (s for s in reading.plain_suits if reading.opener.get(s) is reading.me))


@rule("A suit headed by touching high cards is safe to lead.")
def lead_from_sequence(reading: Reading) -> Card | None:
    tops = (reading.mine[suit][0] for suit in reading.plain_suits)
    return _longest(
        reading, (c.suit for c in tops if reading.higher_out(c) <= 2 and len(reading.equals(c)) > 1)
    )


@rule("Try to establish a new suit.")
def develop_new_suit(reading: Reading) -> Card | None:
    return _longest(reading, _unopened(reading)) if reading.trumps_seem_drawn else None


@rule("Lead through the opponent on your left, who opened this suit.")
def lead_through_strength(reading: Reading) -> Card | None:
    return _longest(reading, (s for s in reading.plain_suits if reading.opener.get(s) is reading.left))


@rule("A suit that has been led already gives less away than a new one.")
def exit_safely(reading: Reading) -> Card | None:
    return _longest(reading, _opened(reading))


@rule("Try a new suit.")
def try_new_suit(reading: Reading) -> Card | None:
    return _longest(reading, _unopened(reading))


@rule("None of your plain suits is a good lead, so lead a trump.")
def trump_for_want_of_better(reading: Reading) -> Card | None:
    return _trump(reading) if len(reading.trumps) >= SHORT_TRUMPS and not reading.trumps_seem_drawn else None


@rule("No lead is good, and this one risks least.")
def least_risk(reading: Reading) -> Card:
    def harm(card: Card) -> tuple[bool, float]:
        return leaves_partner_helpless(reading, card), reading.chance_to_ruff(reading.right, card.suit)

    return min((_card_to_lead(reading, suit) for suit in reading.plain_suits), key=harm)


LEADS = (
    lead_last_trumps,
    cash_for_the_game,
    return_trumps,
    answer_call,
    trumps_from_five,
    draw_last_trumps,
    protect_winners,
    run_suit,
    cash_master,
    give_ruff,
    return_suit,
    try_for_ruff,
    continue_partners_suit,
    lead_singleton,
    open_longest,
    continue_own_suit,
    lead_from_sequence,
    develop_new_suit,
    lead_through_strength,
    exit_safely,
    try_new_suit,
    trump_for_want_of_better,
    least_risk,
)


def _card_to_lead(reading: Reading, suit: Suit) -> Card:
    if suit not in reading.opener:
        return opening_card(reading, suit)
    if reading.opener[suit] is reading.partner:
        return returning_card(reading, suit)
    top = reading.mine[suit][0]
    forces_out_the_master = reading.higher_out(top) == 1 and len(reading.equals(top)) > 1
    return top if reading.is_master(top) or forces_out_the_master else reading.mine[suit][-1]


def _trump(reading: Reading) -> Card:
    return _card_to_lead(reading, reading.trumps[0].suit)


def _longest(reading: Reading, suits: Iterable[Suit]) -> Card | None:
    """The card to lead from the longest safe one of `suits`, or of two as long, from the stronger."""
    safe = [reading.mine[suit] for suit in suits if _is_safe(reading, suit)]
    best = max(safe, key=lambda cards: (len(cards), [card.rank for card in cards]), default=None)
    return _card_to_lead(reading, best[0].suit) if best else None


def _is_safe(reading: Reading, suit: Suit) -> bool:
    """Whether partner can take part and fourth hand is unlikely to ruff. A ruff by second hand costs less."""
    helpless = leaves_partner_helpless(reading, _card_to_lead(reading, suit))
    return not helpless and reading.chance_to_ruff(reading.right, suit) < 0.5


def _for_a_ruff(reading: Reading, suits: list[Suit]) -> Card | None:
    chances = {suit: reading.chance_to_ruff(reading.partner, suit) for suit in suits}
    likely = [suit for suit, chance in chances.items() if chance > 0.25 and _is_safe(reading, suit)]
    if not likely:
        return None
    cards = reading.mine[max(likely, key=chances.__getitem__)]
    return cards[0] if reading.is_master(cards[0]) else cards[-1]


def _risk_of_ruff(reading: Reading, suit: Suit) -> float:
    left, right = (reading.chance_to_ruff(seat, suit) for seat in (reading.left, reading.right))
    return left + right - left * right


def _opened(reading: Reading) -> list[Suit]:
    return [suit for suit in reading.plain_suits if suit in reading.opener]


def _unopened(reading: Reading) -> list[Suit]:
    return [suit for suit in reading.plain_suits if suit not in reading.opener]
