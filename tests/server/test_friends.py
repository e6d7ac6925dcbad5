import pytest

from tests.tables import table_where
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status


@pytest.fixture
def host(player):
    player.begin("friends")
    return player


def test_friends_find_a_table_by_its_code_and_see_its_seats(club, host):
    code, visitor = host.view()["code"], club.player()
    found = visitor.ok("GET", f"/api/codes/{code[:3].lower()}-{code[3:]}")
    view = visitor.ok("GET", f"/api/games/{found['id']}")
    assert (view["status"], view["seat"], view["hand"]) == ("waiting", None, [])
    assert [view["seats"][seat]["kind"] for seat in "NESW"] == ["empty", "empty", "person", "empty"]
    assert visitor.request("GET", "/api/codes/NOSUCH").status_code == 404


def test_a_seat_is_taken_once_and_can_be_changed(club, host):
    visitor, late = club.player(), club.player()
    assert visitor.join(host, "E")["seat"] == "E"
    late.game = host.game
    assert late.post("join", seat="E").status_code == 409
    assert visitor.join(host, "N")["seats"]["E"]["kind"] == "empty"
    assert late.join(host, "E")["seat"] == "E"
    assert club.player().join(host)["seat"] == "W"
    assert club.player().request("POST", f"{host.game}/join").json()["detail"] == "This table is full."


def test_only_the_host_sets_the_rules_and_starts(club, host):
    visitor = club.player()
    visitor.join(host)
    assert visitor.request("PUT", f"{host.game}/setup", {"level": "easy"}).status_code == 403
    assert visitor.post("start").status_code == 403
    host.ok("PUT", f"{host.game}/setup", {"level": "easy", "rules": {"target": 9}})
    host.ok("PUT", f"{host.game}/setup", {"rubber": True, "rules": {"honours": "capped"}})
    view = host.do("start")
    assert (view["target"], view["honours"], view["seats"]["E"]["level"]) == (9, "capped", "easy")
    assert host.do("start") == view
    assert host.request("PUT", f"{host.game}/setup", {"level": "hard"}).status_code == 409


def test_once_started_a_table_is_closed_to_others(club, host):
    host.do("start")
    late = club.player()
    assert late.request("POST", f"{host.game}/join", {"seat": "N"}).status_code == 409
    assert late.request("GET", host.game).status_code == 403


def test_each_friend_sees_only_their_own_cards_and_gets_no_help(club, host):
    visitor = club.player()
    visitor.join(host, "E")
    views = [host.do("start"), visitor.view()]
    assert not set(views[0]["hand"]) & set(views[1]["hand"])
    assert [(view["aid"], view["can_help"]) for view in views] == [(None, False)] * 2
    assert host.post("undo", version=views[0]["version"]).status_code == 403


def test_a_card_out_of_turn_is_refused(club):
    south, east = club.seated_at(table_where(lambda t: t.turn == "S", mode=Mode.FRIENDS, people="SE"))
    reply = east.post("plays", card=south.view()["legal"][0], version=east.view()["version"])
    assert (reply.status_code, reply.json()["detail"]) == (422, "It is not your turn.")


def test_the_next_to_sit_down_becomes_host_when_the_host_leaves(club, host):
    visitor = club.player()
    visitor.join(host, "W")
    assert host.do("leave")["seats"]["S"]["kind"] == "empty"
    assert visitor.do("start")["host"] == "W"


def test_a_host_who_merely_vanishes_is_replaced_until_they_return(club, host, clock):
    visitor = club.player()
    visitor.join(host, "W")
    clock.now += 20
    assert visitor.view()["host"] == "W"
    assert host.view()["host"] == "S"


def test_a_rematch_keeps_the_seats_once_all_are_ready(club):
    over = table_where(lambda table: table.status is Status.GAME_OVER, mode=Mode.FRIENDS, people="SE")
    south, east = club.seated_at(over)
    assert south.do("rematch", version=over.version)["status"] == "game_over"
    view = east.do("rematch", version=over.version)
    assert (view["status"], view["seat"], view["score"]) == ("playing", "E", {"NS": 0, "EW": 0})


def test_the_invitation_leads_to_the_public_address(open_club):
    host = open_club(public_url="https://whist.example").player()
    code = host.begin("friends")["code"]
    invitation = host.ok("GET", f"{host.game}/invitation")
    assert invitation.pop("qr").startswith("data:image/svg+xml")
    assert invitation == {"url": f"https://whist.example/#/join/{code}", "code": code, "reachable": True}
    assert "%3Csvg" in host.ok("GET", f"{host.game}/invitation")["qr"]


def test_a_host_at_home_is_given_the_address_that_phones_can_use(open_club, monkeypatch):
    monkeypatch.setattr("whist.server.network.local_addresses", lambda: ["192.168.1.20"])
    for listening, start, reachable in (("0.0.0.0", "192.168.1.20", True), ("127.0.0.1", "localhost", False)):
        host = open_club(host=listening).player()
        host.begin("friends")
        invitation = host.ok("GET", f"{host.game}/invitation", headers={"Host": "localhost:1742"})
        assert invitation["url"].startswith(f"http://{start}:1742/#/join/")
        assert invitation["reachable"] is reachable
