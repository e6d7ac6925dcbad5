from random import Random
from statistics import fmean

import pytest

from whist.analysis.rating import HandCosts, Part
from whist.club.statistics.rating import (
    FEWEST_HANDS,
    LEVEL_RATINGS,
    NETWORK_RATING,
    Measured,
    change,
    cost_by_part,
    matching_level,
    rating,
    weakest,
)
from whist.players import Level


def hand(at_stake=1.25, **costs):
    return HandCosts({part: costs.get(part, 0) for part in Part}, at_stake)


def test_a_tenth_of_a_trick_a_hand_is_a_hundred_points():
    assert rating([hand(leads=0.06, discards=0.04)] * FEWEST_HANDS).value == pytest.approx(
        NETWORK_RATING - 100
    )
    assert rating([hand(leads=0.1)] * (FEWEST_HANDS - 1)) is None


def test_losing_the_same_share_of_more_at_stake_rates_the_same():
    quiet, lively = ([hand(at_stake, leads=at_stake / 5)] * 20 for at_stake in (0.5, 2))
    assert rating(quiet).value == pytest.approx(rating(lively).value)


def test_a_faultless_run_is_not_a_certain_one():
    assert rating([hand()] * 10).error > rating([hand()] * 100).error > 0


@pytest.mark.parametrize("hands", [10, 30])
def test_the_margin_holds_for_a_player_whose_mistakes_are_rare_and_large(hands):
    rng, truth = Random(1), NETWORK_RATING - 1000 * 0.2 * 0.6
    runs = [rating([hand(leads=0.6 * (rng.random() < 0.2)) for _ in range(hands)]) for _ in range(400)]
    assert fmean(abs(run.value - truth) <= 2 * run.error for run in runs) >= 0.94


def test_the_weakest_part_is_named_only_if_it_costs_something():
    assert weakest(cost_by_part([hand(leads=0.05, ruffing=0.1)] * 20)) is Part.RUFFING
    assert weakest(cost_by_part([hand(leads=0.01)] * 20)) is None


def test_the_change_sets_the_later_hands_against_the_earlier():
    assert change([hand(leads=0.3)] * 15 + [hand(leads=0.1)] * 15).value == pytest.approx(200)
    assert change([hand()] * (2 * FEWEST_HANDS - 1)) is None


def test_a_level_matches_only_once_that_is_clear():
    between = (LEVEL_RATINGS[Level.EASY] + LEVEL_RATINGS[Level.MEDIUM]) / 2
    assert [matching_level(Measured(between + 50, error)) for error in (40, 60)] == [Level.MEDIUM, None]
    assert [matching_level(Measured(points, 50)) for points in (0, 3000)] == [Level.EASY, Level.HARD]
