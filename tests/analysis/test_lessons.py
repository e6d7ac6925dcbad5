"""Every branch of every lesson is played, and each claim is held to the open-hands solver."""

import re
from itertools import combinations

import pytest

from whist import Seat, Side, WhistError
from whist.analysis import solver
from whist.analysis.lessons.course import course, read_lesson
from whist.analysis.lessons.playing import NO_REASON, after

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
            yield from (turn.say, *turn.wrong.values())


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


def are_equals(ending, one, other):
    rest = [
        *ending.trick.cards,
        *(card for seat in Seat if seat is not ending.turn for card in ending.held(seat)),
    ]
    low, high = sorted((one.rank, other.rank))
    return one.suit is other.suit and not any(
        card.suit is one.suit and low < card.rank < high for card in rest
    )


@pytest.mark.parametrize("position", POSITIONS.values(), ids=POSITIONS)
def test_every_wrong_card_has_a_reason_of_its_own(position):
    for cards, ending in branches(position):
        steps = {card: after(position, (*cards, card)) for card in ending.legal_cards}
        reasons = {card: step.words for card, step in steps.items() if step.outcome == "wrong"}
        assert NO_REASON not in reasons.values(), cards
        for one, other in combinations(reasons, 2):
            assert reasons[one] != reasons[other] or are_equals(ending, one, other), (one, other)


def test_no_trumps_is_explained_before_a_position_is_played_at_it():
    lesson, position = next(
        (lesson, each)
        for lesson in LESSONS
        for each in lesson.positions
        if each.names_trumps and not each.start.trump
    )
    assert "no trumps" in position.turns[0].say
    assert "no trumps" in " ".join(sentences(LESSONS[LESSONS.index(lesson) - 1]))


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
