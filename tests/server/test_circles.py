from datetime import date

import pytest

from tests.dailies import daily_table, member_of, store_game

DAY = date(2025, 3, 10)


@pytest.fixture
def circle(player):
    return f"/api/circles/{player.ok('POST', '/api/circles', {'name': 'The Halls'})['id']}"


def code_of(member, circle):
    return {"code": member.ok("GET", f"{circle}/invitation")["code"]}


def test_only_the_link_lets_someone_in_and_removing_them_changes_it(club, player, circle):
    other, code = club.player(), code_of(player, circle)
    for path in (circle, f"{circle}/invitation", f"/api/leaderboards/all-time?circle={circle[13:]}"):
        assert other.request("GET", path).status_code == 404
    assert other.request("POST", f"/api/competitions?circle={circle[13:]}", {}).status_code == 404
    assert other.ok("GET", circle, params=code)["members"] == []
    assert [each["keeper"] for each in other.ok("POST", f"{circle}/join", code)["members"]] == [True, False]
    assert other.request("DELETE", f"{circle}/members/1").status_code == 403
    player.ok("DELETE", f"{circle}/members/2")
    assert other.request("POST", f"{circle}/join", code).status_code == 404


def test_a_circle_has_its_own_boards_and_drives_and_outlives_its_maker(club, player, circle):
    fellow, outsider, database = club.player(), club.player(), club.services.database
    fellow.ok("POST", f"{circle}/join", code_of(player, circle))
    outsider.ok("GET", "/api/me")
    for each in (player, outsider):
        store_game(database, daily_table(DAY), member_of(database, each.cookie))
    asked = {"circle": circle[13:], "day": str(DAY)}
    [seen], [veiled] = (
        each.ok("GET", "/api/leaderboards/daily", params=asked)["entries"] for each in (player, fellow)
    )
    assert (seen["you"], bool(seen["score"]), veiled["score"]) == (True, True, None)
    for span in ("weekly", "all-time"):
        [entry] = fellow.ok("GET", f"/api/leaderboards/{span}", params=asked)["entries"]
        assert entry["score"] == {"points": 100, "days": 1}

    fellow.ok("POST", f"/api/competitions?circle={circle[13:]}", {"name": "Boxing Day"})
    player.ok("DELETE", "/api/me")
    view = fellow.ok("GET", circle)
    assert (view["drives"][0]["name"], [each["keeper"] for each in view["members"]]) == ("Boxing Day", [True])
    code = code_of(fellow, circle)["code"]
    fellow.ok("DELETE", f"{circle}/members/2")
    assert fellow.request("GET", f"/api/codes/{code}").status_code == 404


@pytest.mark.slow
def test_the_socket_pushes_a_circle_to_its_members_and_closes_on_someone_who_is_removed(club, player):
    path, friend = (
        f"/api/circles/{player.ok('POST', '/api/circles', {'name': 'Fridays'})['id']}",
        club.player(),
    )
    friend.ok("POST", f"{path}/join", {"code": player.ok("GET", f"{path}/invitation")["code"]})
    with club.http.websocket_connect(f"{path}/socket") as stranger:
        assert stranger.receive()["code"] == 4404
    with (
        club.http.websocket_connect(f"{path}/socket", headers=player.headers) as keeper,
        club.http.websocket_connect(f"{path}/socket", headers=friend.headers) as member,
    ):
        assert [each["you"] for each in keeper.receive_json()["members"]] == [True, False]
        assert [each["you"] for each in member.receive_json()["members"]] == [False, True]
        player.ok("DELETE", f"{path}/members/2")
        assert (len(keeper.receive_json()["members"]), member.receive()["code"]) == (1, 4404)
