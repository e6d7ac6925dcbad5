"""The rules for leading, in order of precedence."""

from collections.abc import Iterator

from whist.players.conventions.cards import opening_card, returning_card
from whist.players.conventions.signals import LONG_TRUMPS
from whist.players.conventions.situations import (
    SHORT_TRUMPS,
    leaves_partner_helpless,
    opening_suits,
    owes_answer,
    owes_return,
)
from whist.players.medium.lead_maxims import ANY_SUIT, PLAIN_SUIT, TRUMPS, Lead
from whist.players.medium.option import Maxims
from whist.players.medium.reading import Reading
from whist.players.medium.rule import Rule, rule
from whist.players.medium.score import cash_for_the_game
from whist.rules.cards import SUITS, Card, Suit


@rule("You have only trumps left.")
def lead_last_trumps(reading: Reading) -> Card | None:
    if reading.plain_suits:
        return None
    return reading.trumps[0] if reading.masters(reading.trump) else _trump(reading)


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
    return _best(reading, [opening_card(reading, suit) for suit in opening_suits(reading)])


@rule("No lead is good, and this one risks least.")
def weigh_the_leads(reading: Reading) -> Card:
    return _best(reading, _leads(reading))


LEADS = (lead_last_trumps, cash_for_the_game, return_trumps, answer_call, open_the_hand, weigh_the_leads)


def chief_reason(reading: Reading, card: Card) -> Rule:
    """For a lead that was weighed, the maxim that speaks most for it. Partner's suit is named first."""
    lead = Lead(reading, card)
    in_favour = [each for each in ANY_SUIT + _own_maxims(lead) if each.points > 0 and each.applies(lead)]
    if not in_favour:
        return weigh_the_leads
    chief = in_favour[0] if lead.is_owed else max(in_favour, key=lambda maxim: maxim.points)
    return Rule(chief.applies.__name__, chief.saying, weigh_the_leads.propose)


def _own_maxims(lead: Lead) -> Maxims[Lead]:
    return TRUMPS if lead.suit is lead.reading.trump else PLAIN_SUIT


def _leads(reading: Reading) -> list[Card]:
    """Trumps that would draw only partner's are left out, and wasted cards while there is another."""
    draws_partners = reading.trumps_drawn and reading.out[reading.trump]
    suits = reading.plain_suits if draws_partners else [suit for suit in SUITS if reading.mine[suit]]
    leads = [card for suit in suits for card in _leads_from(reading, suit)]
    return [card for card in leads if not _is_wasted(reading, card)] or leads


def _leads_from(reading: Reading, suit: Suit) -> Iterator[Card]:
    """The conventional card where there is one, and otherwise the highest or the lowest."""
    top, low = reading.mine[suit][0], reading.mine[suit][-1]
    if owes_return(reading, suit):
        yield returning_card(reading, suit)
    elif suit in reading.opener:
        yield from [top] if low in reading.equals(top) else [low, top]
    else:
        yield (usual := opening_card(reading, suit))
        if reading.is_master(top) and len(reading.view.hand) <= 7 and not reading.is_master(usual):
            yield top


def _best(reading: Reading, leads: list[Card]) -> Card:
    """The lead with most points, or of two with as many, the one from the longer suit."""

    def merit(card: Card) -> tuple[int, int]:
        lead = Lead(reading, card)
        return ANY_SUIT.points(lead) + _own_maxims(lead).points(lead), lead.length

    return max(leads, key=merit) if len(leads) > 1 else leads[0]


def _trump(reading: Reading) -> Card:
    suit, top = reading.trumps[0].suit, reading.trumps[0]
    if suit not in reading.opener:
        return opening_card(reading, suit)
    if reading.opener[suit] is reading.partner:
        return returning_card(reading, suit)
    forces_out_the_master = reading.higher_out(top) == 1 and len(reading.equals(top)) > 1
    return top if reading.is_master(top) or forces_out_the_master else reading.trumps[-1]


def _is_wasted(reading: Reading, card: Card) -> bool:
    """Whether `card` is a loser that partner cannot help with, or a master that an opponent will ruff."""
    if not reading.is_master(card):
        return leaves_partner_helpless(reading, card)
    is_ruffed = any(reading.ruffs(seat, card.suit) for seat in (reading.left, reading.right))
    return is_ruffed and bool(reading.out[card.suit]) and not reading.trumps_seem_drawn
