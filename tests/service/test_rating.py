from dataclasses import replace

import pytest

from whist.analysis.lessons.course import course
from whist.analysis.puzzles.themes import TITLES
from whist.analysis.rating import HandCosts, Part
from whist.club.errors import NotFound
from whist.service.tables.requests import AtVersion

DAY = 24 * 60 * 60


@pytest.fixture
def judged(monkeypatch):
    """The deals that the judge is given. It finds that each cost 0.2 tricks in leads, to save the search."""
    deals = []

    def judge(hand, seat, chosen, stakes):
        deals.append(hand.deal)
        return HandCosts(dict.fromkeys(Part, 0.0) | {Part.LEADS: 0.2}, 1.25)

    monkeypatch.setattr("whist.analysis.rating.judge_hand", judge)
    monkeypatch.setattr("whist.club.statistics.rating.FEWEST_HANDS", 2)
    monkeypatch.setattr("whist.service.rating.FEWEST_HANDS", 2)
    return deals


def rating(ann):
    ann.reopen()
    while (own := ann.club.ratings.rating(ann.member)).waiting:
        pass
    return own


def test_hands_are_judged_once_and_only_when_asked(ann, judged, clock):
    ann.finish_hand(ann.begin())
    waiting = ann.club.ratings.rating(ann.member, judge=False)
    assert (waiting.hands, waiting.waiting, judged) == (0, 1, [])
    assert (rating(ann).hands, rating(ann).rating, rating(ann).error, len(judged)) == (1, None, None, 1)
    for _ in range(2):
        clock.now += DAY
        ann.finish_hand(ann.begin())
    own = rating(ann)
    assert (own.hands, own.rating, own.weakest, len(judged)) == (3, 1300, Part.LEADS, 3)
    assert (own.history[1].at - own.history[0].at).days == 1
    assert (own.history[-1].rating, own.history[-1].error) == (own.rating, own.error)
    assert all(part.lesson in course() and part.theme in TITLES for part in own.parts)


def test_a_game_with_a_hint_is_not_rated(ann, judged, monkeypatch):
    monkeypatch.setattr("whist.analysis.assessment.MOST_LAYOUTS", 8)
    view = ann.begin()
    view = ann.club.hints.hint(ann.member, view.id, AtVersion(view.version)).view
    ann.finish_hand(view)
    assert (rating(ann).hands, judged) == (0, [])


def test_only_the_latest_hands_are_judged_and_a_new_judge_does_them_again(ann, judged, monkeypatch):
    monkeypatch.setattr("whist.service.rating.LATEST_HANDS", 2)
    tables = [ann.finish_hand(ann.begin()).id for _ in range(3)]
    assert rating(ann).hands == 2
    assert judged == [ann.club.tables.load(each).table.game.hand.deal for each in tables[:0:-1]]
    monkeypatch.setattr("whist.service.rating.JUDGE_VERSION", 2)
    assert ann.club.ratings.rating(ann.member, judge=False).hands == 0
    assert (rating(ann).hands, len(judged)) == (2, 4)


def test_a_hand_that_cannot_be_opened_holds_up_no_other(ann, judged):
    lost, _ = (ann.finish_hand(ann.begin()).id for _ in range(2))

    class Tables:
        def load(self, table_id):
            if table_id == lost:
                raise NotFound("there is no such game")
            return ann.club.tables.load(table_id)

    ann.club.ratings = replace(ann.club.ratings, tables=Tables())
    while (own := ann.club.ratings.rating(ann.member)).waiting:
        pass
    assert own.hands == 1
