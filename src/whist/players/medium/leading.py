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


@rule("You were dealt five trumps or more: lead them, to draw the opponents’.")
def trumps_from_five(reading: Reading) -> Card | None:
    if len(reading.trumps) < SHORT_TRUMPS or reading.trumps_drawn:
        return None
    spent = sum(card.suit is reading.trump for card in reading.view.played_by(reading.me))
    is_long = len(reading.trumps) + spent >= LONG_TRUMPS
    return _trump(reading) if is_long and not reading.trumps_seem_drawn else None


@rule("Trumps are your only long suit, so open them.")
def open_long_trumps(reading: Reading) -> Card | None:
    is_flat = all(reading.length(suit) <= SHORT_TRUMPS for suit in reading.plain_suits)
    return _trump(reading) if is_flat and not reading.view.plays else None


@rule("Partner has no trumps, so each round draws two of the opponents’ for one of yours.")
def draw_two_for_one(reading: Reading) -> Card | None:
    if not reading.trumps or not reading.lacks(reading.partner, reading.trump) or reading.trumps_seem_drawn:
        return None
    both_hold = not any(reading.lacks(seat, reading.trump) for seat in (reading.left, reading.right))
    return _trump(reading) if both_hold and len(reading.out[reading.trump]) > 1 else None


@rule("Draw trumps: you have masters enough for all or nearly all that are out.")
def draw_last_trumps(reading: Reading) -> Card | None:
    masters = reading.masters(reading.trump)
    if masters and len(masters) >= len(reading.out[reading.trump]) - 1 and not reading.trumps_seem_drawn:
        return masters[0]
    return None


@rule("Lead trumps from four, so that your winners are not ruffed.")
def protect_winners(reading: Reading) -> Card | None:
    if len(reading.trumps) != LONG_TRUMPS - 1 or reading.trumps_seem_drawn or not reading.view.plays:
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


@rule("You have three winners in this suit: take them, or make the opponents ruff.")
def run_three_masters(reading: Reading) -> Card | None:
    solid = [s for s in reading.plain_suits if len(reading.masters(s)) >= 3 and _tells_no_lie(reading, s)]
    return _longest(reading, (suit for suit in solid if reading.chance_to_ruff(reading.left, suit) < 0.5))


@rule("Work on your five-card suit, whose small cards can still become winners.")
def work_long_suit(reading: Reading) -> Card | None:
    if len(reading.out[reading.trump]) > 8:
        return None
    long = [suit for suit in reading.plain_suits if reading.length(suit) >= 5]
    return _longest(reading, (suit for suit in long if _tells_no_lie(reading, suit)))


@rule("Cash the master of your side’s suit: waiting only makes a ruff likelier.")
def cash_our_master(reading: Reading) -> Card | None:
    return _cash(reading, _ours(reading))


@rule("Cash your master card: waiting only makes a ruff likelier.")
def cash_master(reading: Reading) -> Card | None:
    return _cash(reading, _opened(reading))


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
    suits = [
        suit
        for suit in reading.plain_suits
        if reading.length(suit) == 1
        and reading.out[suit]
        and _tells_no_lie(reading, suit)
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


@rule("Go on with your long suit while it is unlikely to be ruffed.")
def establish_own_suit(reading: Reading) -> Card | None:
    long = [s for s in reading.plain_suits if reading.opener.get(s) is reading.me and reading.length(s) >= 3]
    return _longest(reading, (suit for suit in long if _risk_of_ruff(reading, suit) < 0.5))


@rule("Keep to your side’s suit: even a ruff costs the opponents a trump.")
def keep_to_our_suit(reading: Reading) -> Card | None:
    live = [suit for suit in _ours(reading) if reading.out[suit] and _risk_of_ruff(reading, suit) < 0.9]
    leads = [card for suit in live if not _is_wasted(reading, card := _card_to_lead(reading, suit))]
    return max(leads, key=lambda card: reading.length(card.suit), default=None)


@rule("Nobody else has this suit: lead it, and make the opponents spend a trump.")
def force_a_trump(reading: Reading) -> Card | None:
    if reading.trumps_seem_drawn or (reading.trumps and not reading.lacks(reading.partner, reading.trump)):
        return None
    dead = [suit for suit in reading.plain_suits if not reading.out[suit] and reading.length(suit) > 1]
    return reading.mine[dead[0]][0] if dead else None


@rule("A suit headed by touching high cards is safe to lead.")
def lead_from_sequence(reading: Reading) -> Card | None:
    tops = (reading.mine[suit][0] for suit in reading.plain_suits if _tells_no_lie(reading, suit))
    return _longest(
        reading, (c.suit for c in tops if reading.higher_out(c) <= 2 and len(reading.equals(c)) > 1)
    )


@rule("Try to establish a new suit.")
def develop_new_suit(reading: Reading) -> Card | None:
    return _longest(reading, _unopened(reading)) if reading.trumps_seem_drawn else None


@rule("Lead through the opponent on your left, who opened this suit.")
def lead_through_strength(reading: Reading) -> Card | None:
    theirs = [suit for suit in reading.plain_suits if reading.opener.get(suit) is reading.left]
    return _longest(reading, (s for s in theirs if reading.length(s) > 1 and not reading.masters(s)))


@rule("A suit that has been led already gives less away than a new one.")
def exit_safely(reading: Reading) -> Card | None:
    return _longest(reading, _opened(reading))


@rule("Try a new suit.")
def try_new_suit(reading: Reading) -> Card | None:
    return _longest(reading, _unopened(reading))


@rule("None of your plain suits is a good lead, so lead a trump.")
def trump_for_want_of_better(reading: Reading) -> Card | None:
    held, out = len(reading.trumps), len(reading.out[reading.trump])
    can_afford = held >= SHORT_TRUMPS or (held == 2 and out <= 5)
    return _trump(reading) if can_afford and not reading.trumps_seem_drawn else None


@rule("No lead is good, and this one risks least.")
def least_risk(reading: Reading) -> Card:
    def harm(card: Card) -> tuple[bool, float]:
        return _is_wasted(reading, card), reading.chance_to_ruff(reading.right, card.suit)

    return min((_card_to_lead(reading, suit) for suit in reading.plain_suits), key=harm)


LEADS = (
    lead_last_trumps,
    cash_for_the_game,
    return_trumps,
    answer_call,
    trumps_from_five,
    open_long_trumps,
    draw_last_trumps,
    run_suit,
    return_suit,
    continue_partners_suit,
    run_three_masters,
    work_long_suit,
    lead_singleton,
    establish_own_suit,
    protect_winners,
    lead_from_sequence,
    cash_our_master,
    lead_through_strength,
    give_ruff,
    try_for_ruff,
    keep_to_our_suit,
    open_longest,
    continue_own_suit,
    draw_two_for_one,
    force_a_trump,
    cash_master,
    develop_new_suit,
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
    is_wasted = _is_wasted(reading, _card_to_lead(reading, suit))
    return not is_wasted and reading.chance_to_ruff(reading.right, suit) < 0.5


def _is_wasted(reading: Reading, card: Card) -> bool:
    """Whether `card` is a loser that partner cannot help with, or a master that an opponent will ruff."""
    if not reading.is_master(card):
        return leaves_partner_helpless(reading, card)
    is_ruffed = any(reading.ruffs(seat, card.suit) for seat in (reading.left, reading.right))
    return is_ruffed and bool(reading.out[card.suit]) and not reading.trumps_seem_drawn


def _tells_no_lie(reading: Reading, suit: Suit) -> bool:
    """Partner takes the first suit that I open for my longest."""
    return suit in reading.opener or reading.has_opened_a_suit or suit in suits_to_open(reading)


def _cash(reading: Reading, suits: list[Suit]) -> Card | None:
    risks = {reading.mine[suit][0]: _risk_of_ruff(reading, suit) for suit in suits if reading.masters(suit)}
    likely = [card for card, risk in risks.items() if risk < 0.6 and not _is_wasted(reading, card)]
    return None if reading.trumps_seem_drawn else min(likely, key=risks.__getitem__, default=None)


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


def _ours(reading: Reading) -> list[Suit]:
    return [suit for suit in _opened(reading) if reading.opener[suit].side is reading.me.side]


def _unopened(reading: Reading) -> list[Suit]:
    return [suit for suit in reading.plain_suits if suit not in reading.opener]
