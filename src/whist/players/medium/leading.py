"""The rules for leading, in order of precedence."""

from whist.players.conventions.cards import card_from_equals, opening_card, returning_card
from whist.players.conventions.score import cashing_card
from whist.players.conventions.signals import LONG_TRUMPS, owes_answer, owes_return
from whist.players.conventions.situations import (
    SHORT_TRUMPS,
    leaves_partner_helpless,
    opening_suits,
    wastes_last_trumps,
)
from whist.players.medium.lead_features import LEAD
from whist.players.medium.rule import CONVENTIONAL_TRICKS, preferring, rule
from whist.players.medium.situation import Situation
from whist.rules.cards import SUITS, Card, Rank, Suit


@rule("You have only trumps left: lead the master.")
def lead_last_trumps(situation: Situation) -> Card | None:
    return situation.trumps[0] if situation.masters(situation.trump) and not situation.plain_suits else None


@rule("Your sure winners are enough to win or save the game: take them.")
def cash_for_the_game(situation: Situation) -> Card | None:
    return cashing_card(situation)


@rule("Return partner’s trump lead at once.")
def return_trumps(situation: Situation) -> Card | None:
    return (
        _trump(situation) if owes_return(situation, situation.trump) and not situation.trumps_drawn else None
    )


@rule("Partner has called for trumps: lead one.")
def answer_call(situation: Situation) -> Card | None:
    if situation.trumps_drawn or not owes_answer(situation):
        return None
    return situation.trumps[0] if len(situation.trumps) <= SHORT_TRUMPS else _trump(situation)


@rule("Open the hand with your longest suit, or with trumps from five.")
def open_the_hand(situation: Situation) -> Card | None:
    if situation.view.plays:
        return None
    if len(situation.trumps) >= LONG_TRUMPS:
        return _trump(situation)
    return LEAD.best(situation, [opening_card(situation, suit) for suit in opening_suits(situation)])


@rule("Return partner’s suit.")
def return_suit(situation: Situation) -> Card | None:
    """Firm only early on, with no master elsewhere, no trumps to draw and no ruff to fear."""
    if len(situation.view.tricks) > 4 or len(situation.trumps) > SHORT_TRUMPS:
        return None
    for suit in situation.plain_suits:
        is_safe = not situation.lacks(situation.left, suit) and not situation.lacks(situation.right, suit)
        if is_safe and owes_return(situation, suit):
            has_better = any(situation.masters(other) for other in SUITS if other is not suit)
            return None if has_better else returning_card(situation, suit)
    return None


@rule("On balance, this is the best lead.")
def weigh_the_leads(situation: Situation) -> Card:
    return LEAD.best(situation, candidates(situation))


RULES = (
    lead_last_trumps,
    cash_for_the_game,
    return_trumps,
    answer_call,
    open_the_hand,
    return_suit,
    weigh_the_leads,
)


def _trump(situation: Situation) -> Card:
    """The right trump to lead."""
    suit, top = situation.trumps[0].suit, situation.trumps[0]
    if suit not in situation.opener:
        return opening_card(situation, suit)
    if situation.opener[suit] is situation.partner:
        return returning_card(situation, suit)
    forces_out_the_master = situation.higher_out(top) == 1 and len(situation.equals(top)) > 1
    return top if situation.is_master(top) or forces_out_the_master else situation.trumps[-1]


def candidates(situation: Situation) -> list[Card]:
    """The leads that the model may choose from. Any that would annoy partner is left out, if possible."""
    leads = [card for suit in SUITS if situation.mine[suit] for card in _leads_from(situation, suit)]
    if wastes_last_trumps(situation) or (situation.trumps_drawn and situation.out[situation.trump]):
        leads = preferring(leads, lambda card: card.suit is not situation.trump)
    return preferring(leads, lambda card: not _is_wasted(situation, card))


def _leads_from(situation: Situation, suit: Suit) -> list[Card]:
    """The conventional card, the highest and the lowest, but only one of any that touch."""
    top, low = situation.mine[suit][0], situation.mine[suit][-1]
    cards = [top if top.rank >= Rank.TEN else situation.equals(top)[-1], low]
    if owes_return(situation, suit) or suit not in situation.opener:
        usual = returning_card(situation, suit) if suit in situation.opener else opening_card(situation, suit)
        if len(situation.view.tricks) < CONVENTIONAL_TRICKS:
            return [usual]
        cards = [usual, *cards] if usual in situation.equals(top) else [usual, cards[0]]
    return list(dict.fromkeys(card_from_equals(situation, card) for card in cards))


def _is_wasted(situation: Situation, card: Card) -> bool:
    """Whether `card` is a loser that partner cannot help with, or the master of a suit just ruffed."""
    if not situation.is_master(card):
        return not situation.out[situation.trump] and leaves_partner_helpless(situation, card)
    rounds = [trick for trick in situation.view.tricks[-2:] if trick.led is card.suit]
    ruffers = [trick.winner for trick in rounds if trick.best and trick.best.suit is not card.suit]
    was_ruffed = situation.left in ruffers or situation.right in ruffers
    return was_ruffed and bool(situation.out[card.suit]) and not situation.trumps_seem_drawn
