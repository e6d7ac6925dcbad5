from dataclasses import asdict, replace
from datetime import date

import pytest

from whist import WhistError
from whist.analysis import solver
from whist.analysis.puzzles.puzzle import shipped
from whist.club.errors import NotFound
from whist.club.learning import Mark
from whist.service.coach.reviews import PastReviewRequest
from whist.service.learning.lessons import LessonPlay
from whist.service.learning.marks import SomeMarks
from whist.service.learning.puzzles import TRIVIAL_RATING, PuzzleAnswer, on_offer, puzzle_of

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr("whist.analysis.assessment.MOST_LAYOUTS", 32)


def answer(ann, puzzle_id, right, answers=None):
    answers = answers or shipped()[puzzle_id].answers
    legal = ann.club.puzzles.open(ann.member, puzzle_id).view.legal
    card = next(card for card in legal if (card in answers) == right)
    return ann.club.puzzles.answer(ann.member, puzzle_id, PuzzleAnswer(card))


def overview(ann):
    ann.reopen()
    return ann.club.overview.of(ann.member)


def test_a_lesson_resumes_at_its_first_unfinished_position(ann):
    def step(position, *cards):
        return ann.club.lessons.step(ann.member, "trick", LessonPlay(position, list(cards)))

    assert step(0, "SK").outcome == "done"
    wrong = step(1, "S4")
    assert (wrong.outcome, wrong.view.hand) == ("wrong", [])
    first = overview(ann).lessons[0]
    assert (first.begun, first.done, first.resume) == (True, False, 1)
    assert [step(1, "SK", "S4").outcome, step(2, "HQ", "HA").outcome] == ["done", "done"]
    assert overview(ann).lessons[0].done
    with pytest.raises(NotFound):
        step(3)
    with pytest.raises(WhistError, match="taken back"):
        step(1, "S4", "SK")


def test_a_lesson_about_the_score_gives_the_points_after_a_wrong_card_too(ann):
    wrong = ann.club.lessons.step(ann.member, "the-score", LessonPlay(0, ["SQ"]))
    assert (wrong.outcome, wrong.points.NS, wrong.points.EW) == ("wrong", 4, 0)


def test_a_half_played_lesson_hand_is_not_dealt_again(ann):
    view = ann.play(ann.refresh(ann.club.lessons.deal(ann.member, "first-hand")))
    assert ann.club.lessons.deal(ann.member, "coached-hand").id != view.id
    again = ann.club.lessons.deal(ann.member, "first-hand")
    assert (again.id, again.plays) == (view.id, view.plays)
    ann.finish_hand(view)
    assert ann.club.lessons.deal(ann.member, "first-hand").id != view.id


def test_a_puzzle_shows_only_the_seats_own_cards(ann):
    puzzle = next(iter(shipped().values()))
    shown = str(asdict(ann.club.puzzles.open(ann.member, puzzle.id)))
    known = {*puzzle.request["hand"], *puzzle.request["plays"], puzzle.request["turned"]}
    assert {
        card for suit in "SHDC" for rank in "23456789TJQKA" if f"'{(card := suit + rank)}'" in shown
    } == known


def test_a_puzzles_reason_is_about_the_card_that_was_played(ann):
    puzzle = next(each for each in shipped().values() if len(each.answers) == 2 < len(each.view.legal_cards))
    for card in map(str, puzzle.view.legal_cards):
        marking = ann.club.puzzles.answer(ann.member, puzzle.id, PuzzleAnswer(card))
        better, worse = [piece.card for piece in marking.words if piece.card][:2]
        assert better in puzzle.answers and worse not in puzzle.answers
        assert card == (better if marking.right else worse)


def test_a_mistake_that_the_last_release_stored_opens_without_its_other_fields(ann):
    puzzle = next(iter(shipped().values()))
    facts = replace(puzzle, rating=0, deal=None, retired=False).to_json()
    padded = facts | {"request": puzzle.request | {"pad": [[["x"]]]}, "explanation": {"points": []}}
    ann.club.marks.make(ann.member, f"mistake/{puzzle.id}", **padded)
    assert [mark.facts for mark in ann.club.marks.everything(ann.member).marks] == [facts]
    marking = answer(ann, puzzle.id, right=True)
    assert marking.right and marking.words and marking.change is None


def test_a_mistake_is_kept_as_soon_as_the_review_shows_it(ann, monkeypatch):
    monkeypatch.setattr("whist.service.coach.reviews._SLICE_SECONDS", 0)
    for _ in range(5):
        view = ann.begin()
        while view.status == "playing":
            view = ann.play(view, pick=min)
        for _ in range(12):
            review = ann.club.reviews.review_past(ann.member, view.id, 1, PastReviewRequest())
            if review.choices[-1].verdict == "mistake" and review.choices[-1].loss > 0.2:
                assert ann.club.puzzles.next(ann.member, "mistakes").id
                return
    pytest.fail("no hand had a mistake")


def test_only_a_first_try_is_rated(ann):
    first = ann.club.puzzles.next(ann.member, None).id
    missed = answer(ann, first, right=False)
    again = answer(ann, first, right=True)
    assert missed.change < 0 and (again.right, again.change, again.rating) == (True, None, missed.rating)
    record = overview(ann).puzzles
    assert (record.tried, record.solved, record.rating) == (1, 0, missed.rating)


@pytest.mark.slow
def test_puzzles_follow_the_rating_and_never_repeat(ann, clock):
    set_so_far = []
    for _ in range(15):
        clock.now += 1
        set_so_far.append(ann.club.puzzles.next(ann.member, None).id)
        assert answer(ann, set_so_far[-1], right=True).change > 0
    assert len(set(set_so_far)) == 15
    assert shipped()[set_so_far[-1]].rating > shipped()[set_so_far[0]].rating + 300


def mark_tried(ann, puzzles, right):
    for puzzle in puzzles:
        ann.club.marks.make(ann.member, f"puzzle/{puzzle.id}", right=right, rating=puzzle.rating)


def test_a_theme_runs_out_and_shows_how_it_went(ann):
    theme = min((each for each in overview(ann).puzzles.themes if each.left), key=lambda theme: theme.left)
    for _ in range(theme.left):
        mark_tried(ann, [shipped()[ann.club.puzzles.next(ann.member, theme.id).id]], right=False)
    assert ann.club.puzzles.next(ann.member, theme.id).id is None
    record = overview(ann).puzzles
    assert [each for each in record.themes if each.tried] == [replace(theme, tried=theme.left, left=0)]
    assert len(record.history) == theme.left and record.history[-1].rating == record.rating


def test_trivial_puzzles_go_only_to_beginners_and_retired_ones_to_nobody(ann):
    def offered():
        return on_offer(ann.club.marks.of(ann.member), date(2026, 1, 1))

    assert min(puzzle.rating for puzzle in offered()) < TRIVIAL_RATING
    assert not any(puzzle.retired for puzzle in offered())
    mark_tried(ann, [each for each in shipped().values() if each.rating > 1300][:5], right=True)
    assert min(puzzle.rating for puzzle in offered()) >= TRIVIAL_RATING
    days = [puzzle_of(date.fromordinal(740_000 + day)) for day in range(400)]
    assert all(puzzle.rating >= TRIVIAL_RATING and not puzzle.retired for puzzle in days)


def test_todays_puzzle_changes_at_midnight(ann, clock):
    answer(ann, todays := overview(ann).puzzles.todays, right=True)
    assert overview(ann).puzzles.todays_right
    clock.now += DAY
    assert overview(ann).puzzles.todays != todays and overview(ann).puzzles.todays_right is None


def test_a_reviewed_mistake_comes_back_until_it_is_right_twice_running(ann, clock, monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    for _ in range(5):
        view = ann.begin()
        while view.status == "playing":
            view = ann.play(view, pick=min)
        while (
            review := ann.club.reviews.review_past(ann.member, view.id, 1, PastReviewRequest())
        ).done < review.steps:
            pass
        if mistake := ann.club.puzzles.next(ann.member, "mistakes").id:
            break
    answers = ann.club.marks.of(ann.member).marks[f"mistake/{mistake}"].facts["answers"]
    days = []
    for right in (True, False, True, True):
        marking = answer(ann, mistake, right, answers)
        days.append(marking.back_in and round(marking.back_in / DAY))
        assert marking.change is None and ann.club.puzzles.next(ann.member, "mistakes").id != mistake
        assert answer(ann, mistake, True, answers).back_in == marking.back_in, "an early try counted"
        clock.now += (marking.back_in or 0) + 1
        ann.reopen()
    assert days == [3, 1, 3, None]
    with pytest.raises(NotFound):
        ann.club.puzzles.open(None, mistake)


def test_marks_from_elsewhere_join_once_and_a_bad_one_stops_them_all(ann, clock):
    first, second = list(shipped())[:2]
    answer(ann, first, right=False)
    sent = [Mark(f"puzzle/{name}", clock.now, {"right": True, "rating": 900}) for name in (first, second)]
    for bad in (
        replace(sent[0], facts={}),
        replace(sent[0], key="crown/1"),
        Mark("mistake/a", 0, {"id": "a"}),
    ):
        with pytest.raises(WhistError, match="is not one that a lesson or puzzle makes"):
            ann.club.marks.merge(ann.member, SomeMarks([sent[1], bad]))
    assert overview(ann).puzzles.tried == 1
    for _ in range(2):
        ann.club.marks.merge(ann.member, SomeMarks(sent))
    assert (overview(ann).puzzles.tried, overview(ann).puzzles.solved) == (2, 1)
