"""Every branch of every lesson is played, and each claim is held to the open-hands solver."""

import re

import pytest

from whist import Side, WhistError
from whist.analysis import solver
from whist.analysis.lessons.course import course, read_lesson
from whist.analysis.lessons.playing import after

LESSONS = list(course().values())
POSITIONS = {f"{lesson.id} {n}": each for lesson in LESSONS for n, each in enumerate(lesson.positions)}


def branches(position, cards=()):
    """Each turn that a learner can reach, as the cards so far and the ending there."""
    ending, outcome, words = after(position, cards)
    assert words
    if outcome == "ask":
        yield cards, ending
        for card in ending.legal_cards:
            yield from branches(position, (*cards, card))
    else:
        assert ending.turn is None
        assert (ending.tricks_won(Side.NS) >= position.goal) == (outcome == "done")


def sentences(lesson):
    yield from (lesson.title, lesson.summary)
    for position in lesson.positions:
        yield position.done
        for turn in position.turns:
            yield from (turn.say, turn.wrong or "")


@pytest.mark.parametrize("position", POSITIONS.values(), ids=POSITIONS)
def test_a_card_is_taken_back_just_when_the_solver_says_that_it_loses_the_goal(position):
    turns = list(branches(position))
    assert turns
    for cards, ending in turns:
        taken = {card for card in ending.legal_cards if after(position, (*cards, card)).outcome != "wrong"}
        solved = solver.exact_tricks(ending)
        assert taken == {card for card, tricks in solved.items() if tricks >= position.goal}
        if len(cards) < len(position.turns):
            assert set(position.turns[len(cards)].right) & set(ending.legal_cards) == taken


def test_no_term_is_used_before_it_is_taught():
    for place, lesson in enumerate(LESSONS):
        text = " ".join(sentences(lesson)).lower()
        assert [term for term in lesson.teaches if term not in text] == []
        later = (term for each in LESSONS[place + 1 :] for term in each.teaches)
        assert [term for term in later if re.search(rf"\b{term}", text)] == [], lesson.id


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.hand], ids=lambda lesson: lesson.id)
def test_a_whole_hand_is_one_that_the_learners_side_should_win(lesson):
    leaders = max(solver.exact_tricks(lesson.hand).values())
    assert (leaders if lesson.hand.turn.side is Side.NS else 13 - leaders) >= 7


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (('north = "♠3"', 'north = "♠K"'), "no card may come twice"),
        (("goal = 1", ""), "'goal' is missing"),
        (('played = "♠7', 'played = "♠9'), "cannot be played now"),
        (('title = "A trick"', 'title = "A trick'), "line 1"),
    ],
)
def test_a_teachers_slip_names_the_file_and_the_cause(tmp_path, pytestconfig, slip, cause):
    text = (pytestconfig.rootpath / "src/whist/analysis/lessons/course/01-trick.toml").read_text("utf-8")
    (file := tmp_path / "01-mine.toml").write_text(text.replace(*slip, 1), "utf-8")
    with pytest.raises(WhistError, match=f"01-mine.toml: .*{cause}"):
        read_lesson(file)
