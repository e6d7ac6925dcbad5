"""The shipped puzzles outlive the players that mined them, so only the open-hands solver judges them."""

from collections import Counter
from random import Random
from zlib import crc32

import pytest

from whist import Card
from whist.analysis.puzzles.puzzle import shipped
from whist.analysis.puzzles.themes import TITLES
from whist.lab.baselines import Pimc
from whist.lab.mining import SOLVER_GAIN, SOLVER_LAYOUTS, mine
from whist.players.counting import Count

PUZZLES = list(shipped().values())


def assert_is_fair(puzzle):
    view, answers = puzzle.view, set(map(Card.parse, puzzle.answers))
    assert set() < answers < set(view.legal_cards), puzzle.id
    assert {equal for card in answers for equal in Count(view).equals(card)} <= answers, puzzle.id


def margin(puzzle, seed):
    """By the solver, the tricks between the worst answer and the best of the other cards."""
    tricks = {str(card): mean for card, mean in Pimc(SOLVER_LAYOUTS).tricks(puzzle.view, seed).items()}
    others = tricks.keys() - puzzle.answers
    return min(map(tricks.get, puzzle.answers)) - max(map(tricks.get, others))


def test_there_are_a_thousand_in_ten_themes_from_easy_to_hard():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000 and set(themes) <= set(TITLES)
    assert sum(count >= 10 for count in themes.values()) >= 10
    assert max(puzzle.rating for puzzle in PUZZLES) - min(puzzle.rating for puzzle in PUZZLES) >= 700


def test_their_ids_are_those_that_stored_progress_and_links_name():
    assert crc32(" ".join(puzzle.id for puzzle in PUZZLES[:1000]).encode()) == 1947620015


def test_each_has_a_card_to_get_wrong_and_accepts_equal_cards():
    for puzzle in PUZZLES:
        assert_is_fair(puzzle)


@pytest.mark.parametrize("puzzle", Random(1).sample(PUZZLES, 12), ids=lambda puzzle: puzzle.id)
def test_the_solver_agrees_on_layouts_that_the_miner_never_saw(puzzle):
    assert margin(puzzle, seed=77) > 0


def test_a_seed_mines_the_same_fair_puzzle_every_time():
    mined, again = (next(mine(seed=1)) for _ in range(2))
    assert mined == again
    assert_is_fair(mined)
    assert mined.theme in TITLES and margin(mined, seed=0) >= SOLVER_GAIN
