"""Games that were played on a device come up to the club."""

import json
from dataclasses import replace

import pytest

from tests.devices import Phone
from tests.tables import new_table, played_until
from whist import Hand, Suit
from whist.club.tables.events import Arranged, By, Dealt, Ready, Undone
from whist.club.tables.notation import write_event
from whist.club.tables.setup import Mode, Setup


@pytest.fixture
def phone(player, clock, randomness):
    return Phone(clock, randomness, who=player.ok("GET", "/api/me"))


def send_up(phone, player, times=1):
    while parts := phone.ok("GET", "/device/unsent"):
        for part in parts:
            for _ in range(times):
                received = player.ok("POST", f"/api/device-games?player={phone.who['id']}", part)
            phone.ok("PUT", f"/device/sent/{part['id']}", received)


def test_finished_hands_join_the_record_once_however_often_they_are_sent(phone, player, monkeypatch):
    monkeypatch.setattr("whist.device.routes.MOST_EVENTS", 20)
    view = phone.finish_hand(phone.begin(rules={"trumps": "alternate", "target": 9}))
    send_up(phone, player, times=2)
    view = phone.do(view, "next-hand")
    while not view["can_undo"]:
        view = phone.do(view, "plays", card=view["legal"][0])
    view = phone.do(view, "undo")
    send_up(phone, player, times=2)
    assert len(player.ok("GET", "/api/history")["games"][0]["hands"]) == 1
    phone.finish_hand(view)
    send_up(phone, player, times=2)
    at_home, on_the_phone = player.ok("GET", "/api/statistics"), phone.ok("GET", "/api/statistics")
    assert at_home["all_time"] == on_the_phone["all_time"]
    assert at_home["all_time"]["totals"]["assisted"]["hands"] == 2
    [game] = player.ok("GET", "/api/history")["games"]
    assert game | {"id": view["id"]} == phone.ok("GET", "/api/history")["games"][0] | {
        "played_at": game["played_at"]
    }


def test_a_game_stays_where_it_began(club, phone, player):
    view = phone.finish_hand(phone.begin())
    send_up(phone, player)
    player.game = f"/api/games/{player.ok('GET', '/api/history')['games'][0]['id']}"
    assert player.ok("GET", "/api/games/current")["waiting"] == []
    assert player.post("next-hand", version=view["version"]).status_code == 403


def test_a_club_that_has_lost_the_start_of_a_game_asks_for_it(phone, player):
    phone.finish_hand(phone.begin())
    [part] = phone.ok("GET", "/device/unsent")
    phone.ok("PUT", f"/device/sent/{part['id']}", {"version": 30})
    send_up(phone, player)
    assert len(player.ok("GET", "/api/history")["games"]) == 1


def test_games_go_only_to_the_player_who_played_them(club, phone):
    phone.finish_hand(phone.begin())
    [part], other = phone.ok("GET", "/device/unsent"), club.player()
    player_id, phone.who = phone.who["id"], other.ok("GET", "/api/me")
    assert other.request("POST", f"/api/device-games?player={player_id}", part).status_code == 409
    assert (phone.ok("GET", "/device/unsent"), phone.ok("GET", "/api/history")["games"]) == ([], [])


def changed(place, change):
    log = list(played_until(new_table(), lambda table: table.deal_number == 2).log)
    log[place] = change(log[place])
    return [event if isinstance(event, str) else write_event(event) for event in log]


def other_trumps(dealt):
    hand = dealt.hand
    return Dealt(Hand(hand.deal, hand.dealer, next(suit for suit in Suit if suit is not hand.trump)))


@pytest.mark.parametrize(
    ("place", "change", "cause"),
    [
        (0, lambda _: Arranged(Setup(Mode.DAILY)), "only solo games"),
        (0, lambda _: Arranged(Setup(Mode.SOLO, ranked=True)), "only solo games"),
        (2, other_trumps, "trumps do not follow"),
        (3, lambda played: replace(played, seat=played.seat.left), "event 4: that cannot happen"),
        (3, lambda played: replace(played, by=By.TIMEOUT), "cannot happen"),
        (3, lambda _: Undone(), "no decision"),
        (9, lambda _: Ready("S"), "cannot happen"),
        (
            7,
            lambda played: replace(played, card=new_table().game.hand.deal[played.seat.left][0]),
            "does not hold",
        ),
        (-1, lambda dealt: Dealt(Hand(dealt.hand.deal, dealt.hand.dealer.left, None)), "next dealer"),
        (5, lambda _: json.dumps(["played", "S", 7, {}]), "cannot be read"),
        (5, lambda _: "[" * 2000, "cannot be read"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason_and_nothing_of_it_is_kept(
    player, place, change, cause
):
    part = {"id": "device1", "since": 0, "events": changed(place, change), "played_at": 0}
    reply = player.request("POST", "/api/device-games", part)
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True), reply.text
    assert player.ok("GET", "/api/me/data")["games"] == []
