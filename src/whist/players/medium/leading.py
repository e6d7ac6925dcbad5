"""The rules for leading, in order of precedence."""

from whist.players.conventions.cards import card_from_equals, opening_card, returning_card
from whist.players.conventions.signals import LONG_TRUMPS, owes_answer, owes_return
from whist.players.conventions.situations import (
    SHORT_TRUMPS,
    leaves_partner_helpless,
    opening_suits,
    wastes_last_trumps,
)
from whist.players.medium.maxims.any_lead import ANY_LEAD
from whist.players.medium.maxims.high_or_low import HIGH_LEAD, LOW_LEAD
from whist.players.medium.maxims.plain_lead import PLAIN_LEAD
from whist.players.medium.maxims.trump_lead import TRUMP_LEAD
from whist.players.medium.option import Lead
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.players.medium.score import cash_for_the_game
from whist.players.medium.weighing import CONVENTIONAL_TRICKS, Weighing, preferring
from whist.rules.cards import SUITS, Card, Rank, Suit


@rule("You have only trumps left: lead the master.")
def lead_last_trumps(reading: Reading) -> Card | None:
    return reading.trumps[0] if reading.masters(reading.trump) and not reading.plain_suits else None


@rule("Return partner’s trump lead at once.")
def return_trumps(reading: Reading) -> Card | None:
    return _trump(reading) if owes_return(reading, reading.trump) and not reading.trumps_drawn else None


@rule("Partner has called for trumps: lead one.")
def answer_call(reading: Reading) -> Card | None:
    if reading.trumps_drawn or not owes_answer(reading):
        return None
    return reading.trumps[0] if len(reading.trumps) <= SHORT_TRUMPS else _trump(reading)


@rule("Open the hand with your longest suit, or with trumps from five.")
def open_the_hand(reading: Reading) -> Card | None:
    if reading.view.plays:
        return None
    if len(reading.trumps) >= LONG_TRUMPS:
        return _trump(reading)
    return WEIGHING.best(reading, [opening_card(reading, suit) for suit in opening_suits(reading)])


@rule("Return partner’s suit.")
def return_suit(reading: Reading) -> Card | None:
    """Early on, with no master elsewhere, no trumps to draw and no ruff to fear."""
    if len(reading.view.tricks) > 4 or len(reading.trumps) > SHORT_TRUMPS:
        return None
    for suit in reading.plain_suits:
        is_safe = not reading.lacks(reading.left, suit) and not reading.lacks(reading.right, suit)
        if is_safe and owes_return(reading, suit):
            has_better = any(reading.masters(other) for other in SUITS if other is not suit)
            return None if has_better else returning_card(reading, suit)
    return None


@rule("On balance, this lead risks least.")
def weigh_the_leads(reading: Reading) -> Card:
    return WEIGHING.best(reading)


LEADS = (
    lead_last_trumps,
    cash_for_the_game,
    return_trumps,
    answer_call,
    open_the_hand,
    return_suit,
    weigh_the_leads,
)


def _trump(reading: Reading) -> Card:
    suit, top = reading.trumps[0].suit, reading.trumps[0]
    if suit not in reading.opener:
        return opening_card(reading, suit)
    if reading.opener[suit] is reading.partner:
        return returning_card(reading, suit)
    forces_out_the_master = reading.higher_out(top) == 1 and len(reading.equals(top)) > 1
    return top if reading.is_master(top) or forces_out_the_master else reading.trumps[-1]


def _leads(reading: Reading) -> list[Card]:
    """Those that a partner would mind are left out while there is another."""
    leads = [card for suit in SUITS if reading.mine[suit] for card in _leads_from(reading, suit)]
    if wastes_last_trumps(reading) or (reading.trumps_drawn and reading.out[reading.trump]):
        leads = preferring(leads, lambda card: card.suit is not reading.trump)
    return preferring(leads, lambda card: not _is_wasted(reading, card))


def _leads_from(reading: Reading, suit: Suit) -> list[Card]:
    """The conventional card, the highest and the lowest, but only one of any that touch."""
    top, low = reading.mine[suit][0], reading.mine[suit][-1]
    cards = [top if top.rank >= Rank.TEN else reading.equals(top)[-1], low]
    if owes_return(reading, suit) or suit not in reading.opener:
        usual = returning_card(reading, suit) if suit in reading.opener else opening_card(reading, suit)
        if len(reading.view.tricks) < CONVENTIONAL_TRICKS:
            return [usual]
        cards = [usual, *cards] if usual in reading.equals(top) else [usual, cards[0]]
    return list(dict.fromkeys(card_from_equals(reading, card) for card in cards))


def _is_wasted(reading: Reading, card: Card) -> bool:
    """A loser that partner cannot help with once trumps are gone, or the master of a suit just ruffed."""
    if not reading.is_master(card):
        return not reading.out[reading.trump] and leaves_partner_helpless(reading, card)
    rounds = [trick for trick in reading.view.tricks[-2:] if trick.led is card.suit]
    ruffers = [trick.winner for trick in rounds if trick.best and trick.best.suit is not card.suit]
    was_ruffed = reading.left in ruffers or reading.right in ruffers
    return was_ruffed and bool(reading.out[card.suit]) and not reading.trumps_seem_drawn


WEIGHING = Weighing(_leads, Lead, (ANY_LEAD, HIGH_LEAD, LOW_LEAD, PLAIN_LEAD, TRUMP_LEAD))
