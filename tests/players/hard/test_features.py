import numpy as np
import pytest

from tests.players.hard.positions import random_hand
from whist import Card, Deal, Hand, Seat, Suit
from whist.players.hard import position as at
from whist.players.hard.choices import ChoiceGrid
from whist.players.hard.features import Observations
from whist.players.hard.history import History

DEAL = Deal.parse("N:AKJ2.K65.J85.T98 873.J97.AT764.Q4 Q5.T83.KQ9.A7652 T964.AQ42.32.KJ3")


def history_after(plays):
    hand = Hand(DEAL, Seat.WEST, Suit.HEARTS)
    for card in plays.split():
        hand = hand.play(Card.parse(card))
    return History(hand.view(hand.turn))


def choices(history):
    observed, names = (
        Observations(history.now),
        {number: str(card) for card, number in history.numbers.items()},
    )
    return " ".join(
        names[number]
        for number in observed.cards(ChoiceGrid(observed.choices, observed.roles()).choices[:, 0])
    )


def test_cards_that_touch_are_one_choice():
    assert choices(history_after("")) == "HK H5 SK SJ S2 DJ D8 D5 C8"


def test_cards_come_to_touch_once_those_between_are_played():
    assert "SJ" in choices(history_after("SA S3 SQ S4"))
    assert "SK" not in choices(history_after("SA S3 SQ S4"))


def test_the_card_to_beat_keeps_two_cards_apart():
    assert choices(history_after("D5 D4 D9")) == "D2"
    assert choices(history_after("C8 CQ C2")) == "CK CJ C3"


def test_failing_to_win_in_fourth_place_denies_the_higher_cards():
    history = history_after("CT C4 C2 C3")
    west = 3  # North won the trick, and is the viewer.
    expected = history.mask(map(Card.parse, ["CA", "CK", "CQ", "CJ", "C2"]))
    assert history.now[0, at.DENIED + west] == expected


@pytest.mark.parametrize("seed", range(6))
def test_the_policy_sees_no_other_hand(seed):
    hand = random_hand(seed, 7 * seed)
    history = History(hand.view(hand.turn))
    filled = history.now.copy()
    filled[0, at.DEALT : at.DEALT + 4] = [history.mask(hand.deal[hand.turn.after(step)]) for step in range(4)]
    assert np.array_equal(Observations(filled).policy_inputs(), Observations(history.now).policy_inputs())
    assert not np.array_equal(Observations(filled).critic_inputs(), Observations(history.now).critic_inputs())
