from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.hands import DEAL, after, cards, hands_in_play, random_hand, redealt
from whist import PACK, Card, Hand, IllegalPlay, ImpossibleView, Seat, Side, Suit, Trick, View, WhistError
from whist.rules.layouts import Layouts


def test_the_dealers_left_leads_and_each_winner_leads_next():
    assert after("").turn is Seat.NORTH
    assert after("H2 HA H4 H3").turn is Seat.EAST


@pytest.mark.parametrize(
    ("played", "trump", "winner"),
    [
        ("H2 HA H4 H3", "S", "E"),
        ("H2 DA CA SA", None, "N"),
        ("HA S2 HK HQ", "S", "E"),
        ("HA S2 S3 HK", "S", "S"),
        ("S4 S3 HA S5", "S", "W"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(played, trump, winner):
    assert Trick(Seat.NORTH, trump and Suit(trump), cards(played)).winner == winner


def test_a_seat_that_cannot_follow_need_not_trump():
    hand = after("SA S3 S5 S2 SK SJ S9 S6 S8 SQ ST S7 HA H4 H3 H2 HK H6 H9 H7 H8 HJ HT HQ S4", trump="C")
    assert hand.legal_cards == hand.held(Seat.EAST)


@pytest.mark.parametrize(
    ("card", "reason"), [("SQ", "East must follow suit with hearts"), ("H4", "East does not hold the four")]
)
def test_an_illegal_card_is_refused_with_the_reason(card, reason):
    with pytest.raises(IllegalPlay, match=reason):
        after("H2").play(Card.parse(card))


def test_the_turned_card_is_one_of_the_dealers_trumps():
    with pytest.raises(WhistError, match="not one of the dealer's trumps"):
        Hand(DEAL, Seat.WEST, Suit.SPADES, turned=Card.parse("SA"))


def test_a_hand_cannot_be_changed():
    hand = after("")
    hand.play(Card.parse("H2"))
    assert hand.plays == ()
    with pytest.raises(AttributeError):
        hand.deal = DEAL


def test_a_finished_hand_has_thirteen_tricks_and_takes_no_more_cards():
    hand = random_hand(1)
    assert (hand.is_over, hand.turn, hand.legal_cards) == (True, None, ())
    assert hand.tricks_won(Side.NS) + hand.tricks_won(Side.EW) == 13
    with pytest.raises(IllegalPlay, match="the hand is over"):
        hand.play(PACK[0])


@given(hands_in_play)
def test_cards_are_conserved(hand):
    assert sorted([*hand.plays, *(card for seat in Seat for card in hand.held(seat))]) == sorted(PACK)


@given(hands_in_play)
def test_a_revoke_is_never_accepted(hand):
    held, led = hand.held(hand.turn), hand.trick.led
    for card in PACK:
        if card in held and (card.suit is led or all(each.suit is not led for each in held)):
            assert hand.play(card).plays[-1] == card
        else:
            with pytest.raises(IllegalPlay):
                hand.play(card)


@given(hands_in_play, st.sampled_from(Seat))
def test_a_view_is_unchanged_when_the_unseen_cards_are_shuffled(hand, seat):
    view = hand.view(seat)
    other = redealt(hand, Layouts(view).sample(Random(0))).view(seat)
    assert other == view
    assert (other.legal_cards, other.can_claim, repr(other)) == (view.legal_cards, view.can_claim, repr(view))


@given(hands_in_play, st.sampled_from(Seat))
def test_every_real_view_can_be_built_from_outside(hand, seat):
    assert View(seat, hand.dealer, hand.trump, hand.held(seat), hand.plays, hand.turned) == hand.view(seat)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": DEAL[Seat.NORTH][1:]}, "should hold 13 cards"),
        ({"plays": cards("SA")}, "appears more than once"),
        ({"turned": Card.parse("H3")}, "is not a trump"),
        ({"turned": Card.parse("SA")}, "is not the dealer's"),
        (
            {"dealer": Seat.SOUTH, "hand": DEAL[Seat.NORTH][1:], "plays": cards("H3 SA")},
            "did not follow suit",
        ),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(changes, cause):
    possible = {"seat": Seat.NORTH, "dealer": Seat.WEST, "trump": Suit.SPADES, "hand": DEAL[Seat.NORTH]}
    with pytest.raises(ImpossibleView, match=cause):
        View(**possible | changes)
