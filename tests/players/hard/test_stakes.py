import numpy as np
import pytest

from whist import Honours, Rules, Score, Side
from whist.players.hard.rollout import Outcomes
from whist.players.hard.stakes import chances, worth
from whist.rules.points import Stakes

# By card and world: a sure seventh trick, and a gamble that makes more on average.
SAFE_OR_BOLD = Outcomes(np.array([[7.0, 7, 7, 7], [6, 8, 8, 8]]), np.zeros((2, 4)), np.zeros((2, 4)))


def best(score, side=Side.NS, outcomes=SAFE_OR_BOLD, honours=2, counted=Honours.OFF):
    values = worth(Stakes(score, Rules(honours=counted)), side, np.full(4, honours), outcomes)
    return ("safe", "bold")[values.mean(axis=1).argmax()]


def test_at_four_all_the_odd_trick_is_everything():
    assert chances(Rules(), Score(4, 4))[2].tolist() == [0] * 7 + [1] * 7
    assert best(Score(4, 4)) == "safe"
    assert best(Score(0, 0)) == "bold"


def test_each_side_reads_its_own_score():
    assert best(Score(4, 3), Side.NS) == "safe"
    assert best(Score(4, 3), Side.EW) == "bold"


def test_honours_that_would_win_the_game_make_the_odd_trick_enough():
    assert best(Score(2, 0), honours=3, counted=Honours.OFF) == "bold"
    assert best(Score(2, 0), honours=3, counted=Honours.TRADITIONAL) == "safe"


def test_tricks_still_count_once_the_game_is_decided():
    assert best(Score(4, 4), outcomes=SAFE_OR_BOLD._replace(mean=SAFE_OR_BOLD.mean + 3)) == "bold"


def test_doubt_about_later_tricks_cannot_undo_those_already_won():
    outcomes = Outcomes(np.full((2, 4), 7.25), np.array([[0.0] * 4, [1.0] * 4]), np.full((2, 4), 0.25))
    certain, doubtful = worth(Stakes(Score(4, 4), Rules()), Side.NS, np.full(4, 2), outcomes)
    assert doubtful == pytest.approx(certain)


@pytest.mark.parametrize("honours", Honours)
def test_the_two_sides_chances_add_up_to_one(honours):
    rules = Rules(honours=honours)
    ours, theirs = chances(rules, Score(1, 2)), chances(rules, Score(2, 1))
    assert ours + theirs[::-1, ::-1] == pytest.approx(np.ones((5, 14)))
