from random import Random

import pytest

from tests.rules.hands import after, random_hand, redealt
from whist import Deal, IllegalPlay, Seat
from whist.rules.layouts import Layouts

ENDINGS = [random_hand(seed, plays) for seed in range(250) for plays in (40, 44)]


def north_leads(north, others, trump):
    return after("", Deal.parse(f"N:{north} {others}"), trump=trump)


def sweeps(hand, seat):
    """Whether, with all the cards open, `seat` can win every trick left whatever the others do."""
    if hand.is_over:
        return True
    return hand.turn is seat and any(sweeps_with(hand.play(card), seat) for card in hand.legal_cards)


def sweeps_with(hand, seat):
    if hand.trick.cards:
        return all(sweeps_with(hand.play(card), seat) for card in hand.legal_cards)
    return hand.tricks[-1].winner is seat and sweeps(hand, seat)


def test_master_cards_can_be_claimed_only_with_no_trump_unseen():
    layout = "AKQJ.AKQ.AKQ.AKQ", "T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432"
    assert north_leads(*layout, trump=None).can_claim
    assert not north_leads(*layout, trump="S").can_claim


def test_master_trumps_enough_to_draw_the_rest_can_be_claimed():
    layout = "AKQJT98.AK.AK.AK", "76.QJT9.QJT9.QJT 54.8765.876.9876 32.432.5432.5432"
    assert north_leads(*layout, trump="S").can_claim


def test_a_long_suit_counts_once_its_top_cards_exhaust_the_others():
    others = "98.KQJT.KQJT.KQJ 7.9876.9876.T987 .5432.5432.65432"
    assert north_leads("AKQJT65432.A.A.A", others, trump=None).can_claim
    assert not north_leads("AKJT965432.A.A.A", others.replace("98.K", "Q8.K"), trump=None).can_claim


def test_only_the_seat_on_lead_may_claim():
    hand = north_leads("AKQJT98.AK.AK.AK", "76.QJT9.QJT9.QJT 54.8765.876.9876 32.432.5432.5432", "S")
    assert not hand.view(Seat.SOUTH).can_claim
    with pytest.raises(IllegalPlay, match="a claim needs the lead"):
        hand.play(hand.legal_cards[0]).claim()


@pytest.mark.slow
def test_a_claim_is_sound_however_the_unseen_cards_lie():
    claims = [hand for hand in ENDINGS if hand.can_claim]
    assert len(claims) > 10
    for hand in claims:
        seat, rng = hand.turn, Random(0)
        assert all(sweeps(redealt(hand, Layouts(hand.view(seat)).sample(rng)), seat) for _ in range(8))


def test_a_claim_fills_in_legal_cards_and_takes_every_trick():
    for hand in (hand for hand in ENDINGS if hand.can_claim):
        claimed = hand.claim()
        assert redealt(claimed, hand.deal).is_over
        assert claimed.tricks_won(hand.turn) == hand.tricks_won(hand.turn) + 13 - len(hand.tricks)


def test_a_claim_is_withheld_only_where_some_layout_would_stop_it():
    for hand in (hand for hand in ENDINGS[1::2] if not hand.can_claim):
        seat, layouts, rng = hand.turn, Layouts(hand.view(hand.turn)), Random(0)
        assert not all(sweeps(redealt(hand, layouts.sample(rng)), seat) for _ in range(200))
