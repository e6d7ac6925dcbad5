"""The analysis board's routes."""

from dataclasses import asdict
from random import Random

import pytest

from tests.devices import Phone
from tests.drives import organise, sit
from tests.rules.hands import random_hand
from whist import Seat
from whist.analysis import solver
from whist.service.hands import HandRecord, written

BOTS_FIELDS = ("seat", "dealer", "trump", "turned", "hand", "plays", "score", "target", "honours")
SOUTHS = ["SK", "S5", "HT", "H8", "H3", "DK", "DQ", "D9", "CA", "C7", "C6", "C5", "C2"]
ASKED = {"seat": "S", "dealer": "W", "trump": "S", "hand": SOUTHS, "plays": ["CT", "CQ"]}
LATE = random_hand(3).rewind(37)


def request_for(hand):
    return asdict(HandRecord.of(hand)) | {"seat": hand.turn, "hand": written(hand.held(hand.turn))}


def position_in(view):
    return {name: view[name] for name in ("dealer", "trump", "turned", "plays")} | {
        "hands": {view["seat"]: view["hand"]}
    }


@pytest.mark.slow
def test_the_board_says_what_the_coach_says_at_the_table(club, player):
    player.begin(level="easy")
    while len((view := player.turn())["legal"]) not in (2, 3, 4):
        player.play(view)
    answer = club.player().ok("POST", "/api/positions", {name: view[name] for name in BOTS_FIELDS})
    assert sorted(each["card"] for each in answer["cards"]) == sorted(view["legal"])
    for each in answer["cards"]:
        said = player.do("why-not", card=each["card"], version=player.view()["version"])
        assert (answer["best"], each["standing"]) == (said["card"], said["advice"]["standing"])
        assert (each["reason"], each["exact"]) == (said["reason"], None)
    assert answer["reading"] == player.do("reading", version=player.view()["version"])["hands"]


def test_the_whole_deal_adds_open_hands_values_and_changes_no_advice(player):
    seen = player.ok("POST", "/api/positions", request_for(LATE))
    blind = player.ok("POST", "/api/positions", request_for(LATE) | {"deal": None})
    exact = {each["card"]: each["exact"] for each in seen["cards"]}
    assert exact == {str(card): tricks for card, tricks in solver.exact_tricks(LATE).items()}
    assert [each | {"exact": None} for each in seen["cards"]] == blind["cards"]


def test_an_impossible_position_is_refused_with_its_card_and_cause(player):
    other_deal = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 A5.T83.KQ9.A7652 KT942.AQ4.32.KJ3"
    for change, cause in [
        ({"plays": ["CT", "CT"]}, "ten of clubs appears more than once"),
        ({"plays": ["CT", "CA"]}, "ace of clubs appears more than once"),
        ({"turned": "SK"}, "South cannot hold the king of spades: West turned it up"),
        ({"turned": "H2"}, "two of hearts, is not a trump"),
        ({"hand": [*SOUTHS, "SA"]}, "ace of spades: South has thirteen other cards"),
        ({"hand": SOUTHS[1:]}, "should hold 13 cards, not 12"),
        (
            {"hand": SOUTHS[1:], "plays": ["CT", "CQ", "SK", "C3"]},
            "king of spades: South has the two of clubs",
        ),
        ({"plays": ["CT"]}, "East’s turn"),
        ({"plays": ["CT", "C1"]}, "'C1' is not a card"),
        ({"score": {"NS": 5, "EW": 0}}, "already over"),
        ({"deal": other_deal}, "does not give South the king of spades"),
    ]:
        reply = player.request("POST", "/api/positions", ASKED | change)
        assert reply.status_code == 422 and cause in reply.json()["detail"], reply.text


def test_a_check_stops_at_the_first_fault_and_says_what_could_be_played_there(player):
    position = {"dealer": "W", "trump": "S", "hands": {"S": SOUTHS}, "plays": ["CT", "CQ", "S5", "C3"]}
    checked = player.ok("POST", "/api/positions/check", {"position": position, "play": 4})
    assert (checked["fault"]["card"], checked["fault"]["play"]) == ("S5", 2)
    assert checked["tricks"] == [{"leader": "N", "cards": ["CT", "CQ"], "winner": None}]
    assert checked["playable"] == [["CT"], ["CQ"], SOUTHS[8:]]
    assert len(checked["refused"]) == 47 and not checked["refused"].keys() & SOUTHS[8:]
    assert (checked["dealt"]["N"], checked["deal"]) == (["CT"], None)


def test_a_position_is_dealt_out_and_finished_and_nothing_is_counted(player):
    before = player.ok("GET", "/api/statistics")
    position = {"dealer": "W", "trump": "S", "hands": {"S": SOUTHS, "N": ["HA"]}, "plays": ["CT", "H2"]}
    dealt = HandRecord(**player.ok("POST", "/api/positions/deal", position)).replayed()
    assert written(dealt.deal[Seat.SOUTH]) == SOUTHS and "HA" in written(dealt.deal[Seat.NORTH])
    assert not any(card.suit == "C" for card in dealt.deal[Seat.EAST])
    finished = player.ok("POST", "/api/positions/finish", {"hand": asdict(HandRecord.of(LATE))})
    ending = HandRecord(**finished).replayed()
    assert ending.is_over and ending.rewind(37) == LATE
    assert player.ok("GET", "/api/statistics") == before


@pytest.mark.slow
@pytest.mark.parametrize("where", ["Daily", "drive"])
def test_nothing_advises_on_a_hand_that_the_caller_is_playing_for_a_result(club, player, where):
    if where == "Daily":
        player.begin("daily")
    else:
        path = organise(player, [player], hands=1)
        player.ok("POST", f"{path}/start", {})
        sit(player, path)
    view, stranger = player.turn(), club.player()
    asked = {name: view[name] for name in BOTS_FIELDS}
    made_up = stranger.ok("POST", "/api/positions/deal", position_in(view))
    for route, body in [
        ("positions", asked),
        ("positions/deal", position_in(view)),
        ("positions/finish", {"hand": made_up}),
        ("practice", {"hand": made_up, "seat": view["seat"]}),
        ("reviews", {"hand": made_up, "seat": view["seat"]}),
        ("reviews/why", {"hand": made_up, "play": 0}),
        ("reviews/reading", {"hand": made_up, "seat": view["seat"]}),
    ]:
        reply = player.request("POST", f"/api/{route}", body)
        assert reply.status_code == 403 and f"in a {where}" in reply.json()["detail"], route
    player.ok("POST", "/api/positions", request_for(LATE))
    if where == "drive":
        player.finish_hand()
        player.ok("POST", "/api/positions", asked)


def test_questions_share_the_limit_on_hints(open_club):
    player = open_club(limit_scale=0.05).player()
    replies = [player.request("POST", "/api/positions", ASKED | {"plays": []}) for _ in range(4)]
    assert [reply.status_code for reply in replies] == [422, 422, 422, 429]
    assert "hints" in replies[-1].json()["detail"]


def test_a_device_answers_as_a_server_does(player, clock, randomness):
    phone, hand = Phone(clock, randomness), asdict(HandRecord.of(LATE))
    position = {"dealer": "W", "trump": None, "hands": {"S": Random(0).sample(SOUTHS, 5)}}
    for route, body in [
        ("", request_for(LATE)),
        ("/check", {"position": position, "seat": "N"}),
        ("/finish", {"hand": hand}),
    ]:
        assert phone.ok("POST", f"/api/positions{route}", body) == player.ok(
            "POST", f"/api/positions{route}", body
        )


def test_one_typed_hand_is_imported_as_a_position_unless_it_repeats_a_card(player):
    typed = "South: K5 T83 KQ9 A7652\nWest deals, and spades are trumps.\nPlay: CT CQ"
    imported = player.ok("POST", "/api/imports", content=typed.encode())
    [position] = imported["positions"]
    assert (position["hands"], position["plays"], imported["problems"]) == ({"S": SOUTHS}, ["CT", "CQ"], [])
    imported = player.ok("POST", "/api/imports", content=typed.replace("K5", "KK").encode())
    assert not imported["positions"] and "king of spades is dealt more than once" in imported["problems"][0]
