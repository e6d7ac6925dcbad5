"""The shipped puzzles outlive the players that mined them, so mostly the open-hands solver judges them."""

from functools import reduce
from random import Random
from zlib import crc32

import pytest

from whist import Card, Deal, Hand, Seat, Suit
from whist.analysis import prose
from whist.analysis.assessment import assess
from whist.analysis.puzzles.explanation import compare, explain_answer, tempting_card
from whist.analysis.puzzles.extra_trick import extra_trick
from whist.analysis.puzzles.puzzle import Puzzle, shipped
from whist.analysis.puzzles.themes import TITLES
from whist.lab.mining import MOST_RIGHT_PLAYS, SOLVER_GAIN, margin, mine, solve
from whist.players import Level
from whist.players.counting import Count

PUZZLES = list(shipped().values())
OFFERED = [puzzle for puzzle in PUZZLES if not puzzle.retired]


def answers_of(puzzle):
    return list(map(Card.parse, puzzle.answers))


def assert_is_sound(puzzle):
    view, answers = puzzle.view, set(answers_of(puzzle))
    plays = {tuple(Count(view).equals(card)) for card in answers}
    assert set() < answers < set(view.legal_cards), puzzle.id
    assert {card for play in plays for card in play} == answers, puzzle.id
    assert puzzle.retired or len(plays) <= MOST_RIGHT_PLAYS, puzzle.id
    hand = reduce(Hand.play, view.plays, Hand(Deal.parse(puzzle.deal), view.dealer, view.trump, view.turned))
    assert hand.held(Seat.SOUTH) == view.hand, puzzle.id
    assert "score" not in puzzle.request and Puzzle.of(view, [], "", 0).id == puzzle.id


def test_every_theme_has_puzzles_and_they_run_from_easy_to_hard():
    assert {puzzle.theme for puzzle in OFFERED} == set(TITLES)
    assert max(puzzle.rating for puzzle in OFFERED) - min(puzzle.rating for puzzle in OFFERED) >= 900


def test_their_ids_are_those_that_stored_progress_and_links_name():
    assert crc32(" ".join(puzzle.id for puzzle in PUZZLES[:1000]).encode()) == 1947620015


@pytest.mark.slow
def test_each_has_a_card_to_get_wrong_few_right_plays_and_its_own_deal():
    for puzzle in PUZZLES:
        assert_is_sound(puzzle)


@pytest.mark.slow
def test_medium_misses_hundreds():
    medium = Level.MEDIUM.player()
    assert sum(str(medium.choose(puzzle.view)) not in puzzle.answers for puzzle in OFFERED) >= 400


@pytest.mark.parametrize("puzzle", Random(1).sample(OFFERED, 8), ids=lambda puzzle: puzzle.id)
def test_the_solver_agrees_on_layouts_that_the_miner_never_saw_and_the_coach_says_why(puzzle):
    assert margin(list(solve(puzzle.view, seed=77)), answers_of(puzzle)) > 0
    assessment = assess(puzzle.view)
    assert compare(assessment, assessment.best, tempting_card(assessment, answers_of(puzzle))).is_complete


def test_the_extra_trick_is_the_ruff_that_a_discard_misses():
    puzzle = shipped()["450861e4"]
    ruff, discard = Card.parse("CQ"), Card.parse("H7")
    extra = extra_trick(assessment := assess(puzzle.view), ruff, discard)
    assert extra.chance > 0.8 > 0.2 > extra.rivals_chance
    assert prose.plain(extra.words(Suit.CLUBS)).startswith("After the queen of clubs, you make a trump trick")
    assert extra_trick(assessment, ruff, ruff) is None


def test_a_puzzle_about_the_score_says_what_is_needed():
    puzzle = next(each for each in OFFERED if each.score)
    words = prose.plain(explain_answer(puzzle.view, answers_of(puzzle), answers_of(puzzle)[0]))
    assert "Your side needs" in words and "the game" in words


@pytest.mark.slow
def test_a_seed_mines_the_same_fair_puzzle_every_time():
    mined, again = (next(mine(seed=4)) for _ in range(2))
    assert mined == again
    assert_is_sound(mined)
    assert margin(list(solve(mined.view, seed=0)), answers_of(mined)) >= SOLVER_GAIN
    assert str(Level.MEDIUM.player().choose(mined.view)) not in mined.answers
