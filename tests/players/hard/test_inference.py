from collections import Counter
from itertools import permutations
from math import prod

import numpy as np
import pytest

from tests.players.hard.positions import random_hand
from tests.rules.hands import redealt
from whist import PACK, Card, Deal, Hand, Seat, Suit
from whist.players.hard import position as at
from whist.players.hard import proposal
from whist.players.hard.features import Observations
from whist.players.hard.history import History
from whist.players.hard.inference import sample_worlds
from whist.players.hard.weights import load
from whist.players.medium import Medium


def worlds_of(view, samples):
    history = History(view)
    return history, sample_worlds(load(), history, samples, np.random.default_rng(1))


@pytest.mark.parametrize("seed", range(26))
def test_every_imagined_deal_could_be_the_real_one(seed):
    hand = random_hand(seed, 2 * seed)
    history, worlds = worlds_of(hand.view(hand.turn), 6)
    for dealt in worlds.dealt.tolist():
        hands = {
            hand.turn.after(step): [card for card, number in history.numbers.items() if cards >> number & 1]
            for step, cards in enumerate(dealt)
        }
        assert redealt(hand, Deal(hands)).view(hand.turn) == hand.view(hand.turn)


def test_sharings_are_drawn_as_their_odds_say():
    rng = np.random.default_rng(1)
    odds = rng.random((4, 3))
    odds[0, 1] = 0
    drawn = Counter(map(tuple, proposal._share_out(odds, 2, 1, rng.random((4, 20_000))).T.tolist()))
    exact = {holders: prod(odds[range(4), holders]) for holders in permutations((0, 0, 1, 2))}
    assert all(exact[holders] > 0 for holders in drawn)
    for holders, weight in exact.items():
        assert drawn[holders] / 20_000 == pytest.approx(weight / sum(exact.values()), abs=0.015)


def test_a_king_led_promises_the_ace_or_the_queen():
    deal = Deal.parse("N:KQJ2.K65.J85.T98 873.J97.AT764.Q4 65.T83.KQ9.A7652 AT94.AQ42.32.KJ3")
    hand = Hand(deal, Seat.WEST, Suit.HEARTS).play(Card.parse("SK")).play(Card.parse("S3"))
    history, worlds = worlds_of(hand.view(Seat.SOUTH), 200)
    partner = worlds.dealt[:, 2]
    # By chance alone partner would hold one of the two about half the time.
    assert (partner & history.mask(map(Card.parse, ["SA", "SQ"])) != 0).mean() > 0.8


def test_an_opening_lead_promises_length():
    lengths = []
    for seed in range(12):
        hand = random_hand(seed, 0)
        lead = Medium().choose(hand.view(hand.turn))
        hand = hand.play(lead)
        history, worlds = worlds_of(hand.view(hand.turn), 40)
        suit = history.mask(card for card in PACK if card.suit is lead.suit)
        lengths += np.bitwise_count(worlds.dealt[:, 3] & suit).tolist()
    # By chance alone the leader would have four or more about half the time.
    assert np.mean(np.array(lengths) >= 4) > 0.9


def test_reading_alike_suits_once_changes_nothing():
    history, worlds = worlds_of((hand := random_hand(0, 30)).view(hand.turn), 40)
    rows = history.now.repeat(40, axis=0)
    rows[:, at.DEALT : at.DEALT + 4], rows[:, at.TURN] = worlds.dealt, 1
    words, policy = Observations(rows).policy_inputs(), load().policy
    assert policy.encode_repeated(words).whole == pytest.approx(policy.encode(words).whole, abs=1e-4)
