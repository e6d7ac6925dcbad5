"""The playing rating over HTTP, with the real judge."""

import json

import pytest

from tests.devices import Phone
from tests.drives import organise, play_out, sit
from tests.server.test_sync import send_up


@pytest.fixture(autouse=True)
def judge_in_process(club, monkeypatch):
    monkeypatch.setattr("whist.analysis.rating.LAYOUTS", 4)
    monkeypatch.setattr(club.services.executor.analysts, "run", lambda job, *args, budget: job(*args))


def test_a_visitor_has_no_rating_and_is_not_made_a_player(player):
    own = player.ok("GET", "/api/rating")
    assert (own["rating"], own["error"], own["hands"], player.cookie) == (None, None, 0, None)


def test_it_follows_a_transfer_is_in_the_download_and_goes_with_a_deletion(club, player):
    player.begin()
    player.finish_hand()
    assert player.ok("GET", "/api/rating?judge=false")["waiting"] == 1
    own = player.ok("GET", "/api/rating")
    assert (own["hands"], own["waiting"]) == (1, 0)
    assert club.player().ok("GET", "/api/rating")["hands"] == 0

    laptop = club.player()
    laptop.ok("POST", "/api/transfers", {"code": player.ok("POST", "/api/me/transfer-code")["code"]})
    assert laptop.ok("GET", "/api/rating?judge=false") == own
    [row] = laptop.ok("GET", "/api/me/data")["hand_records"]
    assert json.loads(row["costs"])["at_stake"] > 0

    laptop.ok("DELETE", "/api/me")
    assert club.services.storage.statistics.hands_for_rating(row["player_id"]) == []


def test_a_device_and_its_club_find_the_same_in_a_synced_hand(player, clock, randomness):
    phone = Phone(clock, randomness, who=player.ok("GET", "/api/me"))
    view = phone.finish_hand(phone.begin())
    send_up(phone, player)
    assert phone.ok("GET", "/api/rating") == player.ok("GET", "/api/rating")
    [row] = player.ok("GET", "/api/me/data")["hand_records"]
    assert json.loads(phone.stored[f"table/{view['id']}"])["counted"]["1"]["costs"] == row["costs"]


def test_a_drives_hand_is_rated_even_while_it_is_sealed_and_adds_to_no_other_figure(club, player):
    people = [player, *(club.player() for _ in range(4))]
    path = organise(player, people, hands=1, duplicate=True)
    player.ok("POST", f"{path}/start", {})
    before = player.ok("GET", "/api/statistics")
    play_out(*(each for each in people if sit(each, path) and each.game == player.game))
    assert player.request("GET", f"{player.game}/hands/1").status_code == 403
    assert player.ok("GET", "/api/rating")["hands"] == 1
    assert player.ok("GET", "/api/statistics") == before
    assert "drive" not in before["all_time"]["every_game"]
