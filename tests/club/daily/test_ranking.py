from datetime import date
from itertools import pairwise
from random import Random

from tests.dailies import result_of
from whist.club.daily.deals import MOST_HANDS
from whist.club.daily.ranking import DailyResult, placing_points, ranks, week_board


def test_results_rank_by_win_then_margin_then_hands_then_tricks():
    best_first = [
        [12],
        [11],
        [9, 8],
        [7, 7, 7, 7, 7],
        [6, 13],
        [6, 7, 6, 7, 6, 7, 6, 7, 7],
        [6, 7, 6, 7, 6, 7, 6, 7, 6],
        [10, 2],
        [10, 0],
        [6, 6, 6, 6, 6],
        [2],
    ]
    assert all(result_of(a).merit > result_of(b).merit for a, b in pairwise(best_first))


def test_points_past_the_target_add_nothing_to_the_margin():
    assert DailyResult(9, 1, 3, 22).merit == DailyResult(5, 1, 3, 22).merit
    assert DailyResult(1, 9, 3, 17).merit == DailyResult(1, 5, 3, 17).merit


def test_giving_away_a_trick_always_makes_the_result_worse():
    rng = Random(0)
    for _ in range(1500):
        tricks = [min(13, max(1, round(rng.gauss(6.5, 2)))) for _ in range(MOST_HANDS)]
        honest = result_of(tricks)
        for hand in range(honest.hands):
            fewer = [taken - (number == hand) for number, taken in enumerate(tricks)]
            assert result_of(fewer).merit < honest.merit, (tricks, hand)


def test_equals_share_a_rank_and_the_next_is_passed_over():
    assert ranks({50: 1, 40: 2, -3: 1}) == {50: 1, 40: 2, -3: 4}


def test_a_placing_earns_a_hundred_less_the_percentage_ahead():
    assert placing_points({9: 1, 8: 2, 7: 1}) == {9: 100, 8: 75, 7: 25}
    assert placing_points({9: 49_999, 0: 1})[0] == 1


def test_a_week_runs_from_monday_to_sunday_across_new_year():
    days = [date(2026, 12, 27), date(2026, 12, 28), date(2027, 1, 3), date(2027, 1, 4)]
    assert list(map(week_board, days)) == ["2026-W52", "2026-W53", "2026-W53", "2027-W01"]
