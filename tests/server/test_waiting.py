"""Nobody can hold up a friends' table, and an empty one pauses."""

import pytest

from tests.tables import table_where
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status


@pytest.fixture
def friends(club, clock):
    def seated(reached):
        players = club.seated_at(table_where(reached, mode=Mode.FRIENDS, people="SE"))
        clock.now = club.services.tables.load(players[0].view()["id"]).waiting_since + 1
        return players

    return seated


def easts_turn(table):
    return table.turn == "E"


def hand_over(table):
    return table.status is Status.HAND_OVER


def test_a_countdown_hands_an_absent_players_seat_to_a_cpu_until_they_return(friends, wait):
    south, east = friends(easts_turn)
    before, gone = south.view(), wait(20, south)
    assert (gone["version"], gone["seats"]["E"]["present"]) == (before["version"], False)
    assert gone["countdown"] == {"seconds": pytest.approx(24, abs=1), "seats": ["E"], "reason": "away"}
    taken = wait(30, south)
    assert (taken["turn"], taken["seats"]["E"]["stand_in"], taken["countdown"]) == ("S", True, None)
    back = east.view()
    assert (back["seats"]["E"]["stand_in"], len(back["hand"])) == (False, 12)


def test_someone_who_says_goodbye_is_replaced_at_once(friends):
    south, east = friends(easts_turn)
    east.do("leave")
    assert (south.view()["turn"], south.view()["seats"]["E"]["stand_in"]) == ("S", True)
    assert east.ok("GET", "/api/games/current")["waiting"] == []
    assert not east.view()["seats"]["E"]["stand_in"]


def test_a_slow_player_has_one_card_played_and_then_less_time(friends, wait):
    south, east = friends(easts_turn)
    assert wait(60, south, east)["countdown"] is None
    assert wait(20, south, east)["countdown"]["reason"] == "slow"
    view = wait(10, south, east)
    while view["turn"] == "S":
        view = south.play(view)
    assert len(east.view()["hand"]) == 12
    assert view["countdown"]["seconds"] < 25


def test_coming_and_going_does_not_hold_the_table(friends, wait):
    south, east = friends(easts_turn)
    for _ in range(3):
        wait(35, south)
        east.view()
    assert len(east.view()["hand"]) == 12


def test_a_player_who_keeps_nobody_waiting_is_never_hurried(friends, wait):
    south, east = friends(easts_turn)
    south.do("leave")
    assert wait(200, east)["version"] == east.view()["version"]
    assert len(east.view()["hand"]) == 13


def test_an_empty_table_pauses_and_its_clocks_start_afresh(friends, clock):
    south, _ = friends(easts_turn)
    before = south.view()
    clock.now += 5000
    view = south.view()
    assert (view["version"], view["countdown"]["seconds"]) == (before["version"], 30)


def test_the_next_hand_waits_for_everyone_but_not_for_ever(friends, wait):
    south, east = friends(hand_over)
    assert wait(60, south, east)["countdown"] is None
    ready = south.do("next-hand", version=south.view()["version"])
    assert ready["countdown"] == {"seconds": 30, "seats": ["E"], "reason": "next_hand"}
    assert wait(25, south, east)["status"] == "hand_over"
    assert wait(10, south, east)["status"] == "playing"


def test_any_version_since_the_hand_ended_asks_for_the_next(friends):
    south, east = friends(hand_over)
    ended = south.view()["version"]
    south.do("next-hand", version=ended)
    assert east.do("next-hand", version=ended)["status"] == "playing"
