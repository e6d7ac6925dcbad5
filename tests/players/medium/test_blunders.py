import pytest

from tests.players.medium.facts import decisions, held, is_master, partner_wins, wins
from whist.players.medium.situation import Situation


def led_master(view):
    return view.trick.cards and view.trick.best == view.trick.cards[0] and is_master(view, view.trick.best)


def is_live(view, suit):
    return any(card.suit is suit for card in view.unseen)


def ruffs_partners_master(view, card):
    return led_master(view) and partner_wins(view) and wins(view, card) and card.suit is not view.trick.led


def lets_their_master_win(view, card):
    can_ruff = led_master(view) and not partner_wins(view) and any(wins(view, c) for c in view.legal_cards)
    return can_ruff and is_live(view, view.trick.led) and card.suit not in (view.trump, view.trick.led)


def underleads_the_master_of_nothing_but_trumps(view, card):
    has_only_trumps = not view.trick.cards and held(view, view.trump) == list(view.hand)
    return has_only_trumps and is_master(view, view.hand[0]) and not is_master(view, card)


def leads_a_master_that_was_just_ruffed(view, card):
    if (
        view.trick.cards
        or card.suit is view.trump
        or not is_master(view, card)
        or not is_live(view, card.suit)
    ):
        return False
    ruffers = [t.winner for t in view.tricks[-2:] if t.led is card.suit and t.best.suit is view.trump]
    return any(seat.side is not view.seat.side for seat in ruffers) and not Situation(view).trumps_seem_drawn


def leads_a_trump_with_none_out_while_holding_a_loser(view, card):
    has_loser = any(each.suit is not view.trump and not is_master(view, each) for each in view.hand)
    return not view.trick.cards and card.suit is view.trump and not is_live(view, view.trump) and has_loser


@pytest.mark.slow
@pytest.mark.parametrize(
    "blunder",
    [
        ruffs_partners_master,
        lets_their_master_win,
        leads_a_trump_with_none_out_while_holding_a_loser,
        underleads_the_master_of_nothing_but_trumps,
        leads_a_master_that_was_just_ruffed,
    ],
)
def test_it_plays_no_card_that_would_annoy_a_partner(blunder):
    """Unless the score asks for it, or every suit is as bad."""
    tempted = []
    for view, (card, _) in decisions():
        bad = [each for each in view.legal_cards if blunder(view, each)]
        spared = [each for each in view.legal_cards if each.suit not in {each.suit for each in bad}]
        if (
            not view.stakes
            and bad
            and (
                spared if blunder is leads_a_master_that_was_just_ruffed else len(bad) < len(view.legal_cards)
            )
        ):
            tempted.append((view, card))
    assert tempted
    assert [(view, card) for view, card in tempted if blunder(view, card)] == []
