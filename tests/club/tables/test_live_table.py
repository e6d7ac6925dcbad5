from dataclasses import replace
from datetime import date

import pytest

from tests.tables import new_table, seated_table, table_where
from whist import Seat
from whist.club.errors import Conflict, NotAllowed
from whist.club.members.member import Member
from whist.club.tables import seating
from whist.club.tables.cpu_turns import cpu_seed, deal_and_play_cpu_cards
from whist.club.tables.events import By, Ready
from whist.club.tables.live_table import LiveTable, Timeouts, Wait, with_heartbeat
from whist.club.tables.seated_table import DEPARTED, SeatedPlayer
from whist.club.tables.setup import Mode, Setup
from whist.club.tables.state import Status
from whist.club.tables.waiting import WaitingReason, waiting_reason
from whist.players import Level

NORTH, EAST, SOUTH, WEST = Seat
ANN, BOB = Member(1, "Ann"), Member(2, "Bob")
ALL_DAY = 86_400


def lobby(*visitors):
    seated = seating.open_table("id", "CODE", Setup(Mode.FRIENDS), SeatedPlayer(0, "Host", 0, 15), SOUTH, 0)
    for number, seat in enumerate(visitors, 1):
        seated = seating.join(seated, SeatedPlayer(number, "Guest", 0, 15), seat, 0)
    return seated


def friends(reached, now, south=ALL_DAY, east=ALL_DAY):
    """South and East, each present until so many seconds after the table began to wait."""
    seated = seated_table(table_where(reached, mode=Mode.FRIENDS, people="SE"), ANN, BOB, now=100)
    for seat, stay in {SOUTH: south, EAST: east}.items():
        until = DEPARTED if stay is None else 100 + stay
        seated = seated.with_occupant(seat, replace(seated.occupants[seat], present_until=until))
    return LiveTable(seated, 100 + now, Timeouts())


def easts_turn(table):
    return table.turn is EAST


def test_the_second_person_partners_the_first_and_a_fifth_finds_no_seat():
    assert lobby(None).table.people == (SOUTH, NORTH)
    with pytest.raises(Conflict, match="full"):
        lobby(None, None, None, None)
    with pytest.raises(Conflict, match="East is taken"):
        lobby(EAST, EAST)


def test_someone_who_has_a_seat_moves():
    moved = seating.join(lobby(EAST), SeatedPlayer(1, "Guest", 0, 15), WEST, 0)
    assert (moved.table.people, set(moved.occupants)) == ((SOUTH, WEST), {SOUTH, WEST})


def test_the_host_is_whoever_came_first_and_is_still_there():
    seated = lobby(EAST)
    with pytest.raises(NotAllowed):
        seating.require_host(LiveTable(seated, 1, Timeouts()), EAST)
    assert LiveTable(seating.vacate(seated, SOUTH, 1), 1, Timeouts()).host is EAST


def test_only_a_break_in_a_stay_is_a_new_arrival():
    occupant = SeatedPlayer(1, "Ann", 0, 15)
    assert with_heartbeat(occupant, 1) is None
    assert [with_heartbeat(occupant, now).arrived_at for now in (10, 20)] == [0, 20]


def test_a_stand_in_comes_after_a_countdown_or_at_once_for_someone_who_said_goodbye():
    assert friends(easts_turn, 20, east=0).countdown == (130, (EAST,), Wait.AWAY)
    assert friends(easts_turn, 29, east=0).card_owed is None
    assert friends(easts_turn, 30, east=0).card_owed == (EAST, By.CPU)
    assert friends(easts_turn, 0, east=None).card_owed == (EAST, By.CPU)


def test_a_slow_player_is_timed_out_but_an_empty_table_pauses():
    assert friends(easts_turn, 90).card_owed == (EAST, By.TIMEOUT)
    assert friends(easts_turn, 9000, south=0, east=0).card_owed is None


def test_a_friends_table_says_why_it_is_waiting():
    assert waiting_reason(friends(easts_turn, 5, south=0), SOUTH, date.min) is WaitingReason.FRIENDS
    assert waiting_reason(friends(easts_turn, 5, south=0, east=0), SOUTH, date.min) is WaitingReason.PAUSED
    over = friends(lambda table: table.status is Status.GAME_OVER, 5, south=0, east=0)
    assert waiting_reason(over, SOUTH, date.min) is None
    assert (
        waiting_reason(replace(over, seated=over.seated.record(Ready(EAST), now=0)), SOUTH, date.min)
        is WaitingReason.REMATCH
    )


def test_quick_players_answer_until_a_person_or_hard_is_on_turn():
    for level, waits_for_south in ((Level.EASY, True), (Level.HARD, False)):
        table = next(each for seed in range(9) if (each := new_table(seed, level=level)).turn is WEST)
        after = deal_and_play_cpu_cards(LiveTable(seated_table(table, ANN), 0, Timeouts()), deal=None).seated
        assert (after.table.turn is SOUTH, after.is_owed_a_card) == (waits_for_south, not waits_for_south)


def test_a_table_stored_without_a_seed_keeps_the_one_that_it_had():
    seated = replace(seated_table(new_table()._replace(setup=Setup(Mode.SOLO)), ANN), id="abc")
    assert cpu_seed(seated, 2) == 3835532851
