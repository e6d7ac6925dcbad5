import subprocess
import sys
from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

from tests.players.hard.positions import random_hand
from tests.rules.hands import redealt
from whist import Seat, WhistError
from whist.lab.duplicate import Match
from whist.players.easy import Easy
from whist.players.hard import Hard, weights
from whist.rules.layouts import Layouts


def view_of(hand):
    return hand.view(hand.turn)


@pytest.mark.parametrize("samples", [0, 1, 8])
@pytest.mark.parametrize("seed", range(3))
def test_plays_a_whole_hand_legally(seed, samples):
    hand, player = random_hand(seed, 0), Hard(samples)
    while hand.turn:
        hand = hand.play(player.choose(view_of(hand), seed))
    assert len(hand.plays) == 52


@pytest.mark.parametrize("seed", range(12))
def test_shuffling_the_unseen_cards_changes_nothing(seed):
    hand, player = random_hand(seed, 3 * seed), Hard(8)
    twin = redealt(hand, Layouts(view_of(hand)).sample(Random(seed)))
    assert twin.deal != hand.deal
    assert player.choose(view_of(twin), seed) == player.choose(view_of(hand), seed)
    assert player.evaluate(view_of(twin), seed) == player.evaluate(view_of(hand), seed)


@pytest.mark.parametrize("seed", [-1, 2**80])
def test_any_whole_number_is_a_seed(seed):
    view = view_of(random_hand(0, 0))
    assert Hard(4).choose(view, seed) in view.legal_cards


def test_refuses_a_seat_that_is_not_on_turn_and_a_negative_budget():
    hand = random_hand(0, 1)
    for ask in (Hard().choose, Hard().evaluate):
        with pytest.raises(WhistError, match="turn"):
            ask(hand.view(hand.turn.left))
    with pytest.raises(WhistError, match="negative"):
        Hard(-1)


@pytest.mark.parametrize("plays", [0, 5, 18, 31, 36, 43, 47, 48, 51])
def test_estimates_cover_every_legal_card_and_stay_possible(plays):
    view = view_of(random_hand(plays, plays))
    estimates, won = Hard(8).evaluate(view), view.tricks_won(view.seat.side)
    assert tuple(estimates) == view.legal_cards
    assert all(won <= each.tricks <= won + len(view.hand) for each in estimates.values())
    most = max(each.tricks for each in estimates.values())
    assert any(each.gap_error == 0 for each in estimates.values() if each.tricks == most)


def test_the_last_card_is_known_exactly():
    hand = random_hand(1, 51)
    [(card, estimate)] = Hard().evaluate(view_of(hand)).items()
    assert estimate == (hand.play(card).tricks_won(hand.turn.side), 0, 0)


@pytest.mark.slow
def test_stated_errors_match_the_spread_between_seeds():
    ratios = []
    for position in (9, 22):
        view = view_of(random_hand(position, position))
        estimates = [Hard(16).evaluate(view, seed)[view.legal_cards[0]] for seed in range(16)]
        ratios.append(stdev(each.tricks for each in estimates) / mean(each.error for each in estimates))
    assert 0.6 < mean(ratios) < 1.4


def test_the_network_alone_beats_easy():
    hard, easy, tricks = Hard(0), Easy(), 0
    for number in range(1, 21):
        for side in (Seat.NORTH.side, Seat.EAST.side):
            hand = Match("hard", "easy").hand(number)
            while hand.turn:
                hand = hand.play((hard if hand.turn.side is side else easy).choose(view_of(hand)))
            tricks += hand.tricks_won(side)
    assert tricks / 40 > 7


def test_signature():
    """Stored Dailies and reviews depend on Hard's cards, so they must not change by accident."""
    hand, player = random_hand(0, 0), Hard(16)
    while len(hand.plays) < 24:
        hand = hand.play(player.choose(view_of(hand), seed=7))
    expected = "HK H6 H4 H2 CK C5 C4 CA H9 HA H7 H5 CQ C7 C6 C2 SA S8 S2 S5 CT CJ D5 C3"
    assert " ".join(map(str, hand.plays)) == expected


def test_weights_are_small_plain_arrays():
    assert weights.SHIPPED.stat().st_size < 2_000_000
    with np.load(weights.SHIPPED, allow_pickle=False) as arrays:
        assert all(np.isfinite(values).all() for values in arrays.values())


def test_playing_imports_no_compiler():
    code = (
        "import sys; from whist import Game; from whist.players.hard import Hard; hand = Game.start().hand;"
        "Hard(4).evaluate(hand.view(hand.turn)); print(*{'numba', 'torch'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
