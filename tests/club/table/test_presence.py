from dataclasses import replace

import pytest

from tests.tables import new_table, sitting_at, table_where
from whist import Seat
from whist.club.errors import Conflict, NotAllowed
from whist.club.members.member import Member
from whist.club.table import seating
from whist.club.table.cpu_turns import cpu_seed, settled
from whist.club.table.events import By, Ready
from whist.club.table.presence import Patience, Presence, Wait, greeted
from whist.club.table.setup import Mode, Setup
from whist.club.table.sitting import DEPARTED, Sitter
from whist.club.table.state import Status
from whist.club.table.waiting import Why, why_waiting
from whist.players import Level

NORTH, EAST, SOUTH, WEST = Seat
ANN, BOB = Member(1, "Ann"), Member(2, "Bob")
ALL_DAY = 86_400


def lobby(*guests):
    sitting = seating.open_table("id", "CODE", Setup(Mode.FRIENDS), Sitter(0, "Host", 0, 15), SOUTH, 0)
    for number, seat in enumerate(guests, 1):
        sitting = seating.join(sitting, Sitter(number, "Guest", 0, 15), seat, 0)
    return sitting


def friends(reached, now, south=ALL_DAY, east=ALL_DAY):
    """South and East, each present until so many seconds after the table began to wait."""
    sitting = sitting_at(table_where(reached, mode=Mode.FRIENDS, people="SE"), ANN, BOB, now=100)
    for seat, stay in {SOUTH: south, EAST: east}.items():
        until = DEPARTED if stay is None else 100 + stay
        sitting = sitting.with_sitter(seat, replace(sitting.sitters[seat], present_until=until))
    return Presence(sitting, 100 + now, Patience())


def easts_turn(table):
    return table.turn is EAST


def test_the_second_person_partners_the_first_and_a_fifth_finds_no_seat():
    assert lobby(None).table.people == (SOUTH, NORTH)
    with pytest.raises(Conflict, match="full"):
        lobby(None, None, None, None)
    with pytest.raises(Conflict, match="East is taken"):
        lobby(EAST, EAST)


def test_someone_who_has_a_seat_moves():
    moved = seating.join(lobby(EAST), Sitter(1, "Guest", 0, 15), WEST, 0)
    assert (moved.table.people, set(moved.sitters)) == ((SOUTH, WEST), {SOUTH, WEST})


def test_the_host_is_whoever_came_first_and_is_still_there():
    sitting = lobby(EAST)
    with pytest.raises(NotAllowed):
        seating.require_host(Presence(sitting, 1, Patience()), EAST)
    assert Presence(seating.vacate(sitting, SOUTH, 1), 1, Patience()).host is EAST


def test_only_a_break_in_a_stay_is_a_new_arrival():
    sitter = Sitter(1, "Ann", 0, 15)
    assert greeted(sitter, 1) is None
    assert [greeted(sitter, now).arrived_at for now in (10, 20)] == [0, 20]


def test_a_stand_in_comes_after_a_countdown_or_at_once_for_someone_who_said_goodbye():
    assert friends(easts_turn, 20, east=0).countdown == (130, (EAST,), Wait.AWAY)
    assert friends(easts_turn, 29, east=0).card_owed is None
    assert friends(easts_turn, 30, east=0).card_owed == (EAST, By.CPU)
    assert friends(easts_turn, 0, east=None).card_owed == (EAST, By.CPU)


def test_a_slow_player_is_timed_out_but_an_empty_table_pauses():
    assert friends(easts_turn, 90).card_owed == (EAST, By.TIMEOUT)
    assert friends(easts_turn, 9000, south=0, east=0).card_owed is None


def test_a_friends_table_says_why_it_is_waiting():
    assert why_waiting(friends(easts_turn, 5, south=0), SOUTH) is Why.FRIENDS
    assert why_waiting(friends(easts_turn, 5, south=0, east=0), SOUTH) is Why.PAUSED
    over = friends(lambda table: table.status is Status.GAME_OVER, 5, south=0, east=0)
    assert why_waiting(over, SOUTH) is None
    assert why_waiting(over._replace(sitting=over.sitting.record(Ready(EAST), now=0)), SOUTH) is Why.REMATCH


def test_quick_players_answer_until_a_person_or_hard_is_on_turn():
    for level, waits_for_south in ((Level.EASY, True), (Level.HARD, False)):
        table = next(each for seed in range(9) if (each := new_table(seed, level=level)).turn is WEST)
        after = settled(Presence(sitting_at(table, ANN), 0, Patience()), deal=None).sitting
        assert (after.table.turn is SOUTH, after.is_owed_a_card) == (waits_for_south, not waits_for_south)


def test_a_table_stored_without_a_seed_keeps_the_one_that_it_had():
    sitting = replace(sitting_at(new_table()._replace(setup=Setup(Mode.SOLO)), ANN), id="abc")
    assert cpu_seed(sitting, 2) == 3835532851
