from collections import Counter
from random import Random

import pytest

from whist import Card
from whist.analysis.puzzles.puzzle import TITLES, shipped
from whist.lab.baselines import Pimc
from whist.lab.mining import Miner, clear_answers
from whist.players.counting import Count
from whist.players.hard import Hard

PUZZLES = list(shipped().values())


def test_there_are_a_thousand_in_ten_themes_from_easy_to_hard():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000 and set(themes) <= set(TITLES)
    assert sum(count >= 10 for count in themes.values()) >= 10
    assert max(puzzle.rating for puzzle in PUZZLES) - min(puzzle.rating for puzzle in PUZZLES) >= 700


def test_each_has_a_card_to_get_wrong_accepts_equal_cards_and_has_a_reason():
    for puzzle in PUZZLES:
        view, answers = puzzle.view, set(map(Card.parse, puzzle.answers))
        assert set() < answers < set(view.legal_cards), puzzle.id
        assert {equal for card in answers for equal in Count(view).equals(card)} <= answers, puzzle.id
        assert puzzle.reason.is_specific and puzzle.reason.words(view.seat), puzzle.id


@pytest.mark.parametrize("puzzle", Random(1).sample(PUZZLES, 12), ids=lambda puzzle: puzzle.id)
def test_hard_and_the_solver_agree_on_layouts_that_the_miner_never_saw(puzzle):
    assert list(map(str, clear_answers(puzzle.view))) == puzzle.answers
    for player in (Hard(), Pimc(48)):
        assert str(player.choose(puzzle.view, 77)) in puzzle.answers


def test_the_shipped_seed_mines_the_first_shipped_puzzle():
    assert next(Miner().mine(1000, seed=1)) == PUZZLES[0]
