"""A player does not depend on one cookie: the owner's token, switching back, and the recovery link."""

import pytest

from tests.drives import organise
from whist.service.members.sign_in import MOST_OTHER_PLAYERS

TOKEN = "0123456789abcdef0123"


@pytest.fixture
def club(open_club):
    return open_club(owner_token=TOKEN)


def named(club, name):
    player = club.player()
    player.ok("PUT", "/api/me", {"name": name})
    return player


def me(browser):
    return browser.ok("GET", "/api/browser")["player"]


def others(browser):
    return [each["name"] for each in browser.ok("GET", "/api/browser")["other_players"]]


def transfer(browser, to):
    code = to.ok("POST", "/api/me/transfer-code")["code"]
    return browser.request("POST", "/api/transfers", {"code": code})


def open_address(browser, **choice):
    return browser.ok("POST", "/api/transfers/owner", {"token": TOKEN, **choice})


def test_the_token_signs_every_new_browser_in_as_one_player_after_a_restart_too(club, open_club):
    first = club.player()
    owner = open_address(first)["owner"]
    game = first.begin()
    second = open_club(owner_token=TOKEN).player()
    assert second.ok("GET", "/api/browser")["suggest_owner_address"]
    assert open_address(second) == {"owner": owner, "player": owner, "candidates": []}
    assert second.ok("GET", "/api/games/current")["waiting"][0]["game"]["id"] == game["id"]
    assert not second.ok("GET", "/api/browser")["suggest_owner_address"]


@pytest.mark.parametrize("token", ["", TOKEN[:-1], TOKEN + "0", "é" * 20])
def test_nobody_without_the_token_gets_the_owner(club, open_club, token):
    owner = open_address(club.player())["owner"]
    for stranger in (club.player(), open_club().player()):
        assert stranger.request("POST", "/api/transfers/owner", {"token": token}).status_code == 404
        assert stranger.ok("GET", "/api/me") != owner


def test_a_browser_keeps_its_player_and_may_switch_to_the_owner(club):
    ann, bea = named(club, "Ann"), club.player()
    assert open_address(ann)["owner"]["name"] == "Ann"
    bea.ok("PUT", "/api/me", {"name": "Bea"})
    for _ in range(2):
        assert open_address(bea)["player"]["name"] == "Bea"
    assert others(bea) == ["Ann"]


def test_a_browser_whose_player_has_nothing_becomes_the_owner(club):
    open_address(named(club, "Ann"))
    (visitor := club.player()).ok("GET", "/api/me")
    assert (open_address(visitor)["player"]["name"], others(visitor)) == ("Ann", [])


def test_in_an_existing_database_the_owner_picks_their_player_once(club):
    ann, bea = named(club, "Ann"), named(club, "Bea")
    ann.begin()
    club.player().ok("GET", "/api/me")
    asked = open_address(bea)
    assert (asked["owner"], me(bea)["name"]) == (None, "Bea")
    assert [(each["name"], each["games"]) for each in asked["candidates"]] == [("Ann", 1), ("Bea", 0)]
    assert bea.request("POST", "/api/transfers/owner", {"token": TOKEN, "player": "9-9"}).status_code == 404

    assert open_address(bea, player=me(ann)["id"])["player"]["name"] == "Ann"
    assert others(bea) == ["Bea"]
    assert open_address(club.player(), player="new")["player"]["name"] == "Ann"


def test_the_owner_may_start_afresh(club):
    named(club, "Ann")
    owner = open_address(club.player(), player="new")["owner"]
    assert owner["name"] != "Ann" and open_address(club.player())["player"] == owner


POSSESSIONS = {
    "name": lambda player: player.ok("PUT", "/api/me", {"name": "Bea"}),
    "portrait": lambda player: player.ok("PUT", "/api/me/portrait", {"portrait": "aunt"}),
    "settings": lambda player: player.ok("PUT", "/api/me/settings", {"settings": {"theme": "teal"}}),
    "game": lambda player: player.begin(),
    "lesson": lambda player: player.ok("POST", "/api/lessons/first-hand/done", {}),
    "circle": lambda player: player.ok("POST", "/api/circles", {"name": "Fridays"}),
    "drive": lambda player: organise(player, []),
}


@pytest.mark.parametrize("acquire", POSSESSIONS.values(), ids=POSSESSIONS)
def test_a_transfer_warns_of_a_player_who_owns_anything_and_can_be_undone(club, player, acquire):
    code = {"code": named(club, "Ann").ok("POST", "/api/me/transfer-code")["code"]}
    player.ok("GET", "/api/me")
    assert player.ok("POST", "/api/transfers/preview", code)["replaces"] is None
    acquire(player)
    before = me(player)
    assert player.ok("POST", "/api/transfers/preview", code)["replaces"] == before["name"]
    player.ok("POST", "/api/transfers", code)
    assert (me(player)["name"], others(player)) == ("Ann", [before["name"]])
    player.ok("POST", "/api/transfers/back", {"player": before["id"]})
    assert (me(player), others(player)) == (before, ["Ann"])


@pytest.mark.parametrize("path", ["/api/me", "/api/me/other-devices"])
def test_the_way_back_outlives_the_player_who_was_transferred_in(club, path):
    ann, laptop = named(club, "Ann"), named(club, "Bea")
    bea = me(laptop)
    transfer(laptop, ann)
    (laptop if path == "/api/me" else ann).ok("DELETE", path)
    laptop.begin()
    assert laptop.ok("POST", "/api/transfers/back", {"player": bea["id"]}) == bea


def test_a_browser_switches_only_to_a_player_that_it_still_holds(club):
    ann, bea, laptop = named(club, "Ann"), named(club, "Bea"), named(club, "Cy")
    cy = me(laptop)
    transfer(laptop, ann)
    transfer(laptop, bea)
    assert others(laptop) == ["Ann", "Cy"]
    stolen = club.player(like=laptop)
    ann.ok("DELETE", "/api/me/other-devices")
    laptop.ok("DELETE", f"/api/browser/players/{cy['id']}")
    for browser in (laptop, stolen, club.player()):
        for player in (me(ann), cy):
            assert browser.request("POST", "/api/transfers/back", {"player": player["id"]}).status_code == 404


def test_a_browser_that_is_full_refuses_a_transfer_instead_of_dropping_a_player(club):
    laptop = named(club, "First")
    statuses = [transfer(laptop, named(club, f"P{n}")).status_code for n in range(MOST_OTHER_PLAYERS + 1)]
    assert statuses == [200] * MOST_OTHER_PLAYERS + [409]
    assert others(laptop)[-1] == "First"


def is_offered(browser):
    return browser.ok("GET", "/api/browser")["offer_recovery_link"]


@pytest.mark.parametrize("answer", [("DELETE", "/api/me/recovery-offer"), ("POST", "/api/me/transfer-code")])
def test_a_recovery_link_is_offered_once_there_is_something_to_keep_and_until_it_is_answered(player, answer):
    assert (is_offered(player), player.cookie) == (False, None)
    player.begin(level="easy")
    assert not is_offered(player)
    player.finish_hand()
    assert is_offered(player)
    player.ok(*answer)
    player.ok("DELETE", "/api/me/transfer-code")
    assert not is_offered(player)


def test_an_organiser_is_offered_a_recovery_link_and_the_owner_is_not(player):
    organise(player, [])
    assert is_offered(player)
    open_address(player)
    assert not is_offered(player)
