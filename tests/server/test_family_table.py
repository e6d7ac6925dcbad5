import re

import pytest

from tests.drives import play_out
from tests.tables import table_where
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status


def seated(club, reached):
    return club.seated_at(table_where(reached, mode=Mode.FRIENDS, people="SE"))


def in_second_hand(table):
    return table.deal_number == 2 and table.turn and len(table.game.hand.plays) > 8


def watcher(club, host, name="Late"):
    late = club.player()
    late.ok("PUT", "/api/me", {"name": name})
    late.game = host.game
    return late, late.do("watch", wants_seat=True)["watchers"][-1]["number"]


def hands_in_history(player):
    games = player.ok("GET", "/api/history")["games"]
    return [(game["seat"], hand["number"]) for game in games for hand in game["hands"]]


def deals_downloaded(player):
    return len(re.findall(r"N:[2-9TJQKA. ]{67}", player.request("GET", "/api/me/data").text))


def test_a_watcher_sees_only_what_is_face_up_and_sits_only_by_the_hosts_leave(club):
    host, other = seated(club, in_second_hand)
    host.ok("PUT", f"{host.game}/setup", {"hints": True})
    late, number = watcher(club, host)
    view = late.view()
    shown = set(re.findall(r'"([SHDC][2-9TJQKA])"', late.request("GET", late.game).text))
    assert shown - {view["turned"]} == set(view["plays"]) and view["aid"] is None
    assert deals_downloaded(late) == 0
    assert [each.post("seats", seat="N", watcher=number).status_code for each in (late, other)] == [403, 403]
    assert host.post("seats", seat="E", watcher=number).status_code == 409
    assert host.do("seats", seat="N", watcher=number)["watchers"] == []
    assert late.view()["seat"] == "N" and late.view()["hand"]


def test_nobody_takes_a_seat_in_a_hand_whose_other_cards_they_have_seen(club):
    host, other = seated(club, in_second_hand)
    host.do("seats", seat="E")
    number = other.do("watch", wants_seat=True)["watchers"][0]["number"]
    assert [host.post("seats", seat=seat, watcher=number).status_code for seat in "NE"] == [409, 200]


def test_hands_follow_the_person_when_a_seat_changes_hands(club):
    host, first = seated(club, in_second_hand)
    first.ok("PUT", "/api/me", {"name": "First"})
    token = first.ok("POST", f"{first.game}/hands/1/link")["token"]
    late, number = watcher(club, host)
    cards_out = len(first.do("leave")["plays"])
    host.do("seats", seat="E", watcher=number)
    play_out(host, late)
    assert [hands_in_history(each) for each in (first, late)] == [[("E", 1)], [("E", 2)]]
    for route in ("{}", "{}/pbn?extent=game"):
        asked = [
            each.request("GET", f"{host.game}/hands/{route.format(n)}")
            for each in (first, late)
            for n in "12"
        ]
        assert [reply.status_code for reply in asked] == [200, 403, 403, 200]
    assert asked[3].text.count("[Deal ") == 1
    assert min(late.ok("GET", f"{host.game}/hands/2")["chosen"]) >= cards_out
    assert [host.ok("GET", f"{host.game}/hands/{n}")["players"]["E"]["name"] for n in "12"] == [
        "First",
        "Late",
    ]
    assert late.ok("GET", f"/api/links/{token}")["original"]["name"] == "First"
    assert [deals_downloaded(each) for each in (first, late)] == [1, 1]
    counted = [each.ok("GET", "/api/me/data")["hand_records"] for each in (first, late)]
    assert [[row["deal_number"] for row in rows] for rows in counted] == [[], [2]]
    for each in (host, late):
        each.ok("DELETE", "/api/me")
    assert hands_in_history(first) == [("E", 1)]
    first.ok("DELETE", "/api/me")
    assert first.request("GET", first.game).status_code == 404


def test_between_games_a_watcher_cuts_in_and_partners_change(club):
    host, other = seated(club, lambda table: table.status is Status.GAME_OVER)
    before, (late, number) = hands_in_history(other), watcher(club, host)
    assert host.do("swap", seat="E", to="N")["host"] == "S"
    assert (other.view()["seat"], hands_in_history(other)) == ("N", before)
    view = host.do("seats", seat="N", watcher=number)
    assert (other.view()["watching"], hands_in_history(late)) == ("unseated", [])
    host.do("rematch", version=view["version"])
    assert len(late.do("rematch", version=view["version"])["hand"]) == 13
    assert host.post("swap", seat="E", to="N").status_code == 409


def test_play_again_starts_no_clock_while_the_host_is_seating_a_watcher(club, wait):
    host, other = seated(club, lambda table: table.status is Status.GAME_OVER)
    late, number = watcher(club, host)
    other.do("rematch", version=other.view()["version"])
    view = wait(60, host, other, late)
    assert (view["status"], view["countdown"]) == ("game_over", None)
    view = host.do("seats", seat="N", watcher=number)
    assert (view["status"], view["countdown"]["seconds"]) == ("game_over", 30)
    assert wait(35, host, other, late)["status"] == "playing"


def test_a_host_who_was_ready_is_waited_for_again_when_a_watcher_asks_or_is_being_seated(club, wait):
    host, other = seated(club, lambda table: table.status is Status.GAME_OVER)
    host.do("rematch", version=host.view()["version"])
    assert host.do("hold")["seats"]["S"]["ready"]
    late, _ = watcher(club, host)
    assert wait(60, host, other, late)["status"] == "game_over"
    assert host.do("rematch", version=host.view()["version"])["countdown"]["reason"] == "next_hand"
    assert other.post("hold").status_code == 403 and host.do("hold")["countdown"] is None
    other.do("rematch", version=other.view()["version"])
    view = wait(60, host, other, late)
    assert view["status"] == "game_over"
    assert host.do("rematch", version=view["version"])["status"] == "playing"


def test_home_leads_back_someone_whose_seat_was_freed_until_they_are_removed(club):
    host, other = seated(club, in_second_hand)
    view = host.do("seats", seat="E")
    assert other.ok("GET", "/api/games/current")["watching"] == view["id"]
    assert not other.ok("GET", f"{other.game}/admission")["removed"]
    host.do("remove", watcher=view["watchers"][0]["number"])
    assert other.ok("GET", "/api/games/current")["watching"] is None
    assert other.ok("GET", f"{other.game}/admission")["removed"]


def test_someone_who_is_removed_cannot_come_back(club, player):
    player.begin("friends")
    visitor = club.player()
    visitor.join(player, "E")
    assert visitor.post("remove", seat="S").status_code == 403
    assert player.do("remove", seat="E")["seats"]["E"]["kind"] == "empty"
    assert [visitor.post(action).status_code for action in ("join", "watch")] == [403, 403]


def test_a_lobby_seat_frees_itself(club, player, wait):
    player.begin("friends")
    club.player().join(player, "E")
    assert [wait(100, player)["seats"]["E"]["kind"] for _ in range(2)] == ["person", "empty"]


@pytest.mark.parametrize(("clocks", "stand_ins"), [("slow", [False, True]), ("off", [False, False])])
def test_the_host_slows_or_stops_the_clocks(club, wait, clocks, stand_ins):
    host, _ = seated(club, in_second_hand)
    host.ok("PUT", f"{host.game}/setup", {"clocks": clocks})
    assert [wait(90, host)["seats"]["E"]["stand_in"] for _ in range(2)] == stand_ins


def test_allowing_hints_allows_no_undo(club):
    host, _ = seated(club, lambda table: in_second_hand(table) and table.turn == "S")
    view = host.ok("PUT", f"{host.game}/setup", {"hints": True})
    assert host.post("undo", version=view["version"]).status_code == 403
    assert host.do("hint", version=view["version"])["view"]["assisted"]


def test_only_set_phrases_are_said_and_only_between_hands(club):
    host, other = seated(club, in_second_hand)
    assert host.post("say", phrase="thanks").status_code == 403
    play_out(host, other)
    assert host.post("say", phrase="lead hearts").status_code == 422
    assert [host.post("say", phrase="thanks").status_code for _ in range(6)] == [200] * 5 + [409]
    assert other.view()["seats"]["S"]["said"] == "thanks"
