from dataclasses import replace

import pytest

from tests.tables import new_table, played_until, seated_table, table_where
from whist import IllegalPlay, Seat
from whist.club.changes import Change
from whist.club.errors import Conflict, NotAllowed
from whist.club.members.member import Member
from whist.club.tables import moves
from whist.club.tables.events import By, Hinted, Played, Ready, Undone
from whist.club.tables.formats import FORMATS
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status, Table

SOUTH, EAST = Seat.SOUTH, Seat.EAST
ANN, BOB = Member(1, "Ann"), Member(2, "Bob")


def with_a_choice(**options):
    return table_where(lambda table: len(table.game.hand.legal_cards) > 1, **options)


def between_hands(**options):
    return table_where(lambda table: table.status is Status.HAND_OVER, **options)


def test_every_mode_has_a_format():
    assert set(FORMATS) == set(Mode)


def test_a_table_is_its_log():
    table = table_where(lambda table: table.deal_number == 2)
    assert Table.replay(table.log) == table


def test_a_card_sent_twice_is_played_once_and_another_at_that_version_is_stale():
    table = with_a_choice()
    first, second, *_ = table.game.hand.legal_cards
    after = table.record(*moves.play(table, SOUTH, table.version, first))
    assert after.game.hand.plays[-1] == first
    assert moves.play(after, SOUTH, table.version, first) == []
    with pytest.raises(Conflict):
        moves.play(after, SOUTH, table.version, second)


def test_nobody_plays_out_of_turn():
    table = table_where(lambda table: table.turn is EAST, mode=Mode.FRIENDS, people="SE")
    with pytest.raises(IllegalPlay, match="not your turn"):
        moves.play(table, SOUTH, table.version, table.view(SOUTH).hand[0])


def test_an_undo_goes_back_past_the_replies_and_marks_the_game():
    table = with_a_choice()
    later = played_until(table, lambda later: later.turn is SOUTH and later.version > table.version)
    undone = later.record(*moves.undo(later, SOUTH, later.version))
    assert (undone.game, undone.assisted, undone.log[-1]) == (table.game, True, Undone())


@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.FRIENDS])
@pytest.mark.parametrize("move", [moves.hint, moves.undo])
def test_a_format_without_help_refuses_it(mode, move):
    table = with_a_choice(mode=mode)
    with pytest.raises(NotAllowed):
        move(table, SOUTH, table.version)


def test_any_version_since_the_hand_ended_asks_for_the_next():
    table = between_hands(mode=Mode.FRIENDS, people="SE")
    waiting = table.record(Ready(EAST))
    assert moves.next_hand(waiting, SOUTH, table.version) == [Ready(SOUTH)]
    assert moves.next_hand(waiting, EAST, table.version) == []
    with pytest.raises(Conflict):
        moves.next_hand(waiting, SOUTH, table.version - 1)


def test_a_practice_table_ends_with_its_hand_and_has_no_rematch():
    table = played_until(new_table(mode=Mode.PRACTICE), lambda table: table.finished)
    assert (table.status, table.view(SOUTH).stakes) == (Status.GAME_OVER, None)
    with pytest.raises(NotAllowed):
        moves.rematch(table, SOUTH, table.version)


def test_a_hand_counts_only_for_those_who_played_in_it():
    before = seated_table(table := new_table(mode=Mode.FRIENDS, people="SE"), ANN, BOB)
    while table.turn:
        by = By.PERSON if table.turn is SOUTH else By.CPU
        table = table.record(Played(table.turn, table.game.hand.legal_cards[0], by))
    assert [credit.player_id for credit in Change(before, replace(before, table=table)).credits] == [ANN.id]


def test_a_hint_marks_the_games_earlier_hands_at_once():
    before = seated_table(table_where(lambda table: table.deal_number == 3 and table.turn), ANN)
    assert Change(before, before.record(Hinted(), now=0)).helped == [1, 2]
