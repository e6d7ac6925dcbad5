"""The rules for following suit, in order of precedence for each place at the trick."""

from whist.players.conventions import cards
from whist.players.conventions.signals import calling_card
from whist.players.conventions.situations import partner_is_sure_of_the_trick, partner_leads_an_honour
from whist.players.medium.maxims.following import FOLLOW
from whist.players.medium.option import Reply
from whist.players.medium.reading import Reading
from whist.players.medium.rule import rule
from whist.players.medium.score import take_the_deciding_trick
from whist.players.medium.weighing import Weighing
from whist.rules.cards import Card, Rank

_LATE = 6
"""With so few tricks left, even a suit's first round is weighed."""


@rule("Call for trumps: a needlessly high card now, and a lower one next time.")
def call_for_trumps(reading: Reading) -> Card | None:
    return calling_card(reading)


@rule("You cannot beat the cards on the table, so play low.")
def cannot_win(reading: Reading) -> Card | None:
    if reading.view.trick.winner is reading.partner or reading.winners():
        return None
    return reading.view.legal_cards[-1]


@rule("On balance, this card does most for your side.")
def weigh_the_suit(reading: Reading) -> Card | None:
    """The rules after this one are for the first round of a suit."""
    return None if reading.is_first_round and len(reading.view.hand) > _LATE else WEIGHING.best(reading)


@rule("Split your honours with the lowest of them.")
def split_honours(reading: Reading) -> Card | None:
    return cards.split_honour(reading)


@rule("Put the ace on an honour.")
def ace_on_honour(reading: Reading) -> Card | None:
    return cards.ace_on_honour(reading)


@rule("Cover an honour, as cheaply as you can.")
def cover_an_honour(reading: Reading) -> Card | None:
    return reading.winners()[-1] if reading.table[0].rank >= Rank.JACK else None


@rule("Second hand plays low.")
def second_hand_low(reading: Reading) -> Card:
    return reading.view.legal_cards[-1]


@rule("Overtake partner, and the rest of your suit is good.")
def overtake_to_run(reading: Reading) -> Card | None:
    suit, winners = reading.table[0].suit, reading.winners()
    if not winners or reading.trumps or reading.view.trick.winner is not reading.partner or _threats(reading):
        return None
    return winners[-1] if 0 < len(reading.masters(suit)) >= len(reading.out[suit]) else None


@rule("Partner’s card is winning, and yours would do no better: play low.")
def leave_it_to_partner(reading: Reading) -> Card | None:
    if reading.view.trick.winner is not reading.partner:
        return None
    if len(reading.table) == 2 and _threats(reading):
        return None
    return reading.view.legal_cards[-1]


@rule("Partner has led an honour: let it run.")
def let_honour_run(reading: Reading) -> Card | None:
    return reading.view.legal_cards[-1] if partner_leads_an_honour(reading) else None


@rule("Finesse from ace-queen, and keep the ace.")
def finesse(reading: Reading) -> Card | None:
    return cards.queen_from_ace_queen(reading)


@rule("Third hand plays high, with the lowest card that does the job.")
def third_hand_high(reading: Reading) -> Card | None:
    threats = _threats(reading)
    return min(card for card in reading.winners() if card > threats[0]) if threats else None


@rule("Beat the cards on the table as cheaply as you can.")
def win_cheaply(reading: Reading) -> Card:
    return reading.winners()[-1]


SECOND_HAND = (
    cannot_win,
    take_the_deciding_trick,
    weigh_the_suit,
    split_honours,
    ace_on_honour,
    cover_an_honour,
    second_hand_low,
)
THIRD_HAND = (
    cannot_win,
    take_the_deciding_trick,
    overtake_to_run,
    weigh_the_suit,
    leave_it_to_partner,
    let_honour_run,
    finesse,
    third_hand_high,
    win_cheaply,
)
FOURTH_HAND = (cannot_win, leave_it_to_partner, win_cheaply)


def _threats(reading: Reading) -> list[Card]:
    """The cards that the next seat may hold, which beat those on the table and which I can shut out."""
    view, winners, best = reading.view, reading.winners(), reading.view.trick.best
    if not winners or best is None or reading.lacks(reading.left, best.suit):
        return []
    elsewhere = None if view.dealer is reading.left else view.turned
    return [card for card in reading.out[best.suit] if best < card < winners[0] and card != elsewhere]


def _cards(reading: Reading) -> list[Card]:
    """The lowest card, and the lowest of each run that would head the trick."""
    low = reading.view.legal_cards[-1]
    if partner_is_sure_of_the_trick(reading):
        return [low]
    return list(dict.fromkeys([*(reading.equals(card)[-1] for card in reading.winners()), low]))


WEIGHING = Weighing(_cards, Reply, (FOLLOW,))
