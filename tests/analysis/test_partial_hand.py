from functools import partial, reduce
from random import Random

import pytest

from tests.rules.hands import random_hand
from whist import Card, Seat, Suit, View, WhistError
from whist.analysis.partial_hand import ImpossibleCard, PartialHand, objections
from whist.rules.cards import PACK
from whist.rules.deal import parse_holding

SOUTHS = parse_holding("K5.T83.KQ9.A7652")


def after(plays, hand=None):
    """West has dealt and turned the two of spades, and only South's cards are known."""
    hand = hand or PartialHand.start(Seat.WEST, Suit.SPADES, Card.parse("S2")).give(Seat.SOUTH, *SOUTHS)
    return reduce(PartialHand.play, map(Card.parse, plays.split()), hand)


def remembered(whole, known):
    hand = PartialHand.start(whole.dealer, whole.trump, whole.turned)
    for seat in Seat:
        hand = hand.give(seat, *(card for card in whole.deal[seat] if card in known))
    return reduce(PartialHand.play, whole.plays, hand)


@pytest.mark.parametrize(
    ("plays", "card", "cause"),
    [
        ("", "SK", "North cannot play the king of spades: it is South’s"),
        ("", "S2", "North cannot play the two of spades: West turned it up"),
        ("CT", "CT", "East cannot play the ten of clubs: it was played to trick 1"),
        ("CT CQ", "C4", "South cannot play the four of clubs: South has thirteen other cards"),
        ("CT CQ", "S5", "South cannot play the five of spades: South has the two of clubs, and must follow"),
        (
            "CT CQ CA H2 C2",
            "C3",
            "West cannot play the three of clubs: West did not follow to clubs in trick 1",
        ),
        (
            "CT H4 CA H2 C2 H5",
            "H6",
            "North cannot play the six of hearts: no hand would have room for the other clubs",
        ),
    ],
)
def test_an_impossible_play_is_named_with_its_cause(plays, card, cause):
    with pytest.raises(ImpossibleCard, match=cause) as refusal:
        after(plays).play(Card.parse(card))
    assert refusal.value.card == Card.parse(card)


def test_a_card_cannot_be_given_to_a_seat_that_has_shown_out_or_when_another_played_it():
    refused = objections(partial(after("CT CQ CA H2").give, Seat.WEST))
    assert "did not follow to clubs" in refused[Card.parse("C3")]
    assert "East played it to trick 1" in refused[Card.parse("CQ")]
    assert Card.parse("HA") not in refused


@pytest.mark.parametrize("seed", range(6))
def test_the_possible_cards_are_just_those_that_leave_a_possible_view(seed):
    whole = random_hand(seed)
    for length in (9, 22, 35, 46):
        real = whole.rewind(length)
        seat, hand = real.turn.left, remembered(real, whole.deal[real.turn.left])

        def is_possible(card, real=real, seat=seat):
            try:
                return bool(
                    View(seat, real.dealer, real.trump, real.held(seat), (*real.plays, card), real.turned)
                )
            except WhistError:
                return False

        assert set(PACK) - objections(hand.play).keys() == set(filter(is_possible, PACK))


@pytest.mark.parametrize("seed", range(12))
def test_unknown_cards_are_dealt_to_fit_the_known_cards_and_the_play(seed):
    rng = Random(seed)
    real, known = random_hand(seed).rewind(4 * seed), rng.sample(PACK, 15)
    dealt = remembered(real, known).dealt_out(rng)
    assert dealt.plays == real.plays
    assert all(card in dealt.deal[seat] for seat in Seat for card in real.deal[seat] if card in known)


def test_each_hidden_hand_is_about_as_likely_as_another_to_get_a_card():
    rng, hand, ace = Random(0), after(""), Card.parse("HA")
    deals = [hand.dealt_out(rng).deal for _ in range(90)]
    assert all(18 < sum(ace in deal[seat] for deal in deals) < 42 for seat in "NEW")


def test_three_whole_hands_give_the_fourth():
    real = random_hand(1).rewind(6)
    hand = remembered(real, set(PACK) - set(real.deal[Seat.EAST]))
    assert hand.whole() is None
    assert hand.with_last_hand().whole() == real
