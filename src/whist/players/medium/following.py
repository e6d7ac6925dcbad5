"""The rules for following suit, in order of precedence for each place at the trick."""

from whist.players.conventions import cards
from whist.players.conventions.score import deciding_card
from whist.players.conventions.signals import calling_card
from whist.players.conventions.situations import partner_is_sure_of_the_trick, partner_leads_an_honour
from whist.players.medium.reply_features import FOLLOW
from whist.players.medium.rule import rule
from whist.players.medium.situation import Situation
from whist.rules.cards import Card, Rank

_LATE = 6
"""With this many tricks left or fewer, the model chooses even on a suit's first round."""


@rule("Call for trumps: a needlessly high card now, and a lower one next time.")
def call_for_trumps(situation: Situation) -> Card | None:
    return calling_card(situation)


@rule("You cannot beat the cards on the table, so play low.")
def cannot_win(situation: Situation) -> Card | None:
    if situation.view.trick.winner is situation.partner or situation.winners():
        return None
    return situation.view.legal_cards[-1]


@rule("One more trick wins or saves the game: take the surest way to it.")
def take_the_deciding_trick(situation: Situation) -> Card | None:
    return deciding_card(situation)


@rule("On balance, this card does most for your side.")
def weigh_the_suit(situation: Situation) -> Card | None:
    """The model chooses after a suit's first round. The rules that come later are for that round."""
    return (
        None
        if situation.is_first_round and len(situation.view.hand) > _LATE
        else FOLLOW.best(situation, candidates(situation))
    )


@rule("Split your honours with the lowest of them.")
def split_honours(situation: Situation) -> Card | None:
    return cards.split_honour(situation)


@rule("Put the ace on an honour.")
def ace_on_honour(situation: Situation) -> Card | None:
    return cards.ace_on_honour(situation)


@rule("Cover an honour, as cheaply as you can.")
def cover_an_honour(situation: Situation) -> Card | None:
    return situation.winners()[-1] if situation.table[0].rank >= Rank.JACK else None


@rule("Second hand plays low.")
def second_hand_low(situation: Situation) -> Card:
    return situation.view.legal_cards[-1]


@rule("Overtake partner, and the rest of your suit is good.")
def overtake_to_run(situation: Situation) -> Card | None:
    suit, winners = situation.table[0].suit, situation.winners()
    if (
        not winners
        or situation.trumps
        or situation.view.trick.winner is not situation.partner
        or _threats(situation)
    ):
        return None
    return winners[-1] if 0 < len(situation.masters(suit)) >= len(situation.out[suit]) else None


@rule("Partner’s card is winning, and yours would do no better: play low.")
def leave_it_to_partner(situation: Situation) -> Card | None:
    if situation.view.trick.winner is not situation.partner:
        return None
    if len(situation.table) == 2 and _threats(situation):
        return None
    return situation.view.legal_cards[-1]


@rule("Partner has led an honour: let it run.")
def let_honour_run(situation: Situation) -> Card | None:
    return situation.view.legal_cards[-1] if partner_leads_an_honour(situation) else None


@rule("Finesse from ace-queen, and keep the ace.")
def finesse(situation: Situation) -> Card | None:
    return cards.queen_from_ace_queen(situation)


@rule("Third hand plays high, with the lowest card that does the job.")
def third_hand_high(situation: Situation) -> Card | None:
    threats = _threats(situation)
    return min(card for card in situation.winners() if card > threats[0]) if threats else None


@rule("Beat the cards on the table as cheaply as you can.")
def win_cheaply(situation: Situation) -> Card:
    return situation.winners()[-1]


_SECOND_HAND = (
    cannot_win,
    take_the_deciding_trick,
    weigh_the_suit,
    split_honours,
    ace_on_honour,
    cover_an_honour,
    second_hand_low,
)
_THIRD_HAND = (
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
_FOURTH_HAND = (cannot_win, leave_it_to_partner, win_cheaply)
RULES_BY_PLACE = {1: _SECOND_HAND, 2: _THIRD_HAND, 3: _FOURTH_HAND}
"""By the number of cards on the table."""


def _threats(situation: Situation) -> list[Card]:
    """The cards that the next seat may hold which beat those on the table, but not my best."""
    view, winners, best = situation.view, situation.winners(), situation.view.trick.best
    if not winners or best is None or situation.lacks(situation.left, best.suit):
        return []
    elsewhere = None if view.dealer is situation.left else view.turned
    return [card for card in situation.out[best.suit] if best < card < winners[0] and card != elsewhere]


def candidates(situation: Situation) -> list[Card]:
    """The lowest card, and the lowest of each run that would head the trick."""
    low = situation.view.legal_cards[-1]
    if partner_is_sure_of_the_trick(situation):
        return [low]
    return list(dict.fromkeys([*(situation.equals(card)[-1] for card in situation.winners()), low]))
