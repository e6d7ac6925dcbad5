from datetime import timedelta

import pytest

from whist.club.errors import NotAllowed
from whist.club.tables import moves
from whist.service.daily.yardsticks import Yardsticks

DAY = 24 * 60 * 60


@pytest.mark.slow
def test_a_day_has_one_attempt_without_help_and_finishing_it_makes_a_streak(ann, clock):
    for streak in (1, 2):
        view = ann.begin("daily")
        with pytest.raises(NotAllowed):
            ann.move(view, moves.hint)
        ended = ann.finish_game(view)
        ann.reopen()
        assert ann.begin("daily") == ended
        today = ann.club.dailies.today(ann.member)
        assert (today.streak, today.calendar[str(today.day)]) == (
            streak,
            "won" if ended.winner == "NS" else "lost",
        )
        clock.now += DAY


@pytest.mark.slow
def test_an_earlier_day_has_the_same_deals_each_time_and_counts_once(ann):
    day = ann.club.days.today() - timedelta(1)
    first, second = (ann.finish_game(ann.begin("daily", day=day)) for _ in range(2))
    assert (first.id != second.id, first.plays, second.origin) == (True, second.plays, "replay")
    assert ann.club.statistics.statistics(ann.member).all_time.totals["daily"].games == 1
    assert ann.club.dailies.today(ann.member).streak == 0


def test_par_is_hards_tricks_from_the_players_seat(ann):
    ann.finish_hand(ann.begin("daily"))
    days, executor = ann.club.days, ann.club.hard_turns.executor
    assert ann.club.dailies.of_day(ann.member, days.today()).first.hands[0].par is None
    list(Yardsticks(days, days.store, executor.hard_card, rivals=()).measure(days.today()))
    ann.reopen()
    assert ann.club.dailies.of_day(ann.member, days.today()).first.hands[0].par in range(14)
