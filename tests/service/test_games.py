from dataclasses import replace

import pytest

from tests.formats.pbn.samples import DEAL
from whist.club.errors import Conflict, NotFound
from whist.club.tables import moves
from whist.formats import pbn
from whist.players import Level
from whist.service.coach.reviews import ReviewRequest
from whist.service.tables.requests import NewPractice, PlayCard


def waiting(ann):
    return [(each.why, each.game.id) for each in ann.club.games.current(ann.member).waiting]


def totals(ann, period="all_time"):
    ann.reopen()
    return getattr(ann.club.statistics.statistics(ann.member), period)


def test_a_game_is_as_it_was_left_after_a_restart(ann):
    view = ann.play(ann.play(ann.begin(level=Level.HARD)))
    ann.reopen()
    assert ann.refresh(view) == view
    with pytest.raises(NotFound):
        ann.refresh(replace(view, id="nothing"))


def test_a_card_sent_twice_is_played_once(ann):
    view = ann.begin()
    first, second = (
        ann.club.games.play(ann.member, view.id, PlayCard(view.version, view.legal[0])) for _ in "12"
    )
    assert first == second
    with pytest.raises(Conflict):
        ann.club.games.play(ann.member, view.id, PlayCard(view.version, first.legal[0]))


def test_an_undo_changes_no_reply_even_of_easys_which_has_its_whims(ann):
    view = ann.begin(level=Level.EASY)
    while (played := ann.play(view)).status == "playing":
        if len(view.legal) > 1:
            ann.reopen()
            again = ann.play(ann.move(played, moves.undo))
            assert again.plays == played.plays
            played = again
        view = played
    assert played.assisted


def test_the_game_to_continue_is_the_one_last_played_at(ann):
    older, newer = ann.begin(), ann.begin()
    assert waiting(ann) == [("solo", newer.id)]
    ann.play(older)
    assert waiting(ann) == [("solo", older.id)]


def test_everything_unfinished_waits_with_the_most_urgent_first(ann):
    daily, solo = ann.begin("daily"), ann.begin()
    practice = ann.refresh(ann.club.games.practise(ann.member, NewPractice(deal=DEAL)))
    assert waiting(ann) == [("daily", daily.id), ("solo", solo.id), ("practice", practice.id)]
    ann.finish_hand(practice), ann.finish_game(solo)
    assert waiting(ann) == [("daily", daily.id)]


def test_a_hint_in_a_hand_that_is_abandoned_marks_the_game_which_is_still_counted(ann):
    view = ann.move(ann.finish_hand(ann.begin()), moves.next_hand)
    assert totals(ann).totals["all"].hands == 1
    ann.move(view, moves.hint)
    period = totals(ann)
    assert [period.totals["all"].hands, period.totals["assisted"].hands] == [0, 1]
    assert [period.every_game[kind].hands for kind in ("all", "medium", "easy")] == [1, 1, 0]
    assert ann.club.history.games(ann.member, None).games[0].assisted


def test_a_reset_starts_a_new_session(ann):
    ann.finish_hand(ann.begin())
    ann.club.statistics.reset_session(ann.member)
    ann.finish_hand(ann.begin())
    assert [totals(ann, period).totals["all"].hands for period in ("session", "all_time")] == [1, 2]


def test_history_pages_by_the_games_it_shows(ann, monkeypatch):
    monkeypatch.setattr("whist.service.history.history.GAMES_A_PAGE", 2)
    short, long = ann.finish_hand(ann.begin()), ann.begin()
    for _ in range(3):
        long = ann.move(ann.finish_game(long), moves.rematch)
    for _ in range(4):
        ann.play(ann.begin())
    first = ann.club.history.games(ann.member, None)
    second = ann.club.history.games(ann.member, first.next)
    assert [[game.id for game in page.games] for page in (first, second)] == [
        [long.id] * 2,
        [long.id, short.id],
    ]
    assert (second.games[0].hands[0].number, second.next) == (1, None)


def test_a_finished_hand_is_exported_and_its_review_is_kept(ann):
    view = ann.finish_hand(ann.begin())
    past = ann.club.history.hand(ann.member, view.id, 1)
    [board] = pbn.read(ann.club.history.export(ann.member, view.id, 1, "hand").text.encode("latin-1")).boards
    assert board.as_json()["plays"] == past.hand.plays == view.plays
    review = ann.club.reviews.review(None, ReviewRequest(past.hand, past.seat))
    ann.reopen()
    assert (
        review.done
        and ann.club.reviews.review(None, ReviewRequest(past.hand, past.seat, advance=False)) == review
    )
