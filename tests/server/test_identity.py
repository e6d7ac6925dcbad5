import json
import re
from collections import Counter
from datetime import date

import pytest
from sqlalchemy import select

from tests.dailies import daily_table, member_of, settle, store_game
from tests.drives import organise
from tests.tables import table_where
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.store.schema import metadata

DAY = date(2025, 3, 10)

# Whoever adds a table must either give it a foreign key to a player or a game, or vouch for it here.
IMPERSONAL = {
    *("constants", "reviews", "board_scores", "unsettled_days", "circles"),
    *("daily_days", "daily_replies", "daily_pars", "daily_yardsticks"),
}


def stored(club):
    with club.services.database.read() as connection:
        return {name: connection.execute(select(table)).all() for name, table in metadata.tables.items()}


def make_code(player):
    return player.ok("POST", "/api/me/transfer-code")["code"]


def use_code(player, code):
    return player.request("POST", "/api/transfers", {"code": code})


def personal_rows(club):
    return Counter({name: len(rows) for name, rows in stored(club).items() if name not in IMPERSONAL})


def share_a_daily(club, player):
    """Give the player a finished Daily, and return the token of a link to its first hand."""
    make_code(player)
    database = club.services.database
    player.game = f"/api/games/{store_game(database, daily_table(DAY), member_of(database, player.cookie))}"
    settle(database)
    return player.ok("POST", f"{player.game}/hands/1/link")["token"]


@pytest.fixture(autouse=True)
def no_thinking(monkeypatch):
    """Hard never answers, so that no row is added behind a test's back."""
    monkeypatch.setattr("whist.server.jobs.notifier.ServerNotifier.request_cpu_turn", lambda *_: None)


@pytest.fixture
def others(club):
    """Someone else's link, how many rows there were before the regular came, and a table to watch."""
    host = club.player()
    token = share_a_daily(club, host)
    host.begin("friends")
    # The regular's visit adds one event to the host's log.
    return token, personal_rows(club) + Counter(events=1), host.game


@pytest.fixture
def regular(club, player, others):
    """A player with a row in every table that can hold one."""
    player.ok("PUT", "/api/me", {"name": "Zoë 李"})
    share_a_daily(club, player)
    player.ok("POST", f"/api/links/{others[0]}/game")
    organise(player, [player])
    player.ok("POST", "/api/circles", {"name": "Ours"})
    player.ok("POST", f"{others[2]}/watch")
    player.ok("POST", "/api/lessons/trick/steps", {"position": 0, "cards": ["SK"]})
    return player


def test_a_refused_name_leaves_the_old_one(player):
    name = player.ok("GET", "/api/me")["name"]
    refusal = player.request("PUT", "/api/me", {"name": "Partner"})
    assert refusal.status_code == 422 and "already uses" in refusal.json()["detail"]
    assert player.ok("GET", "/api/me")["name"] == name


def test_a_code_carries_everything_to_another_device_however_it_is_typed(club, regular):
    code, phone = make_code(regular), club.player()
    own_name = phone.ok("GET", "/api/me")["name"]
    phone.begin()
    preview = phone.ok("POST", "/api/transfers/preview", {"code": code})
    assert preview == {"name": "Zoë 李", "already": False, "replaces": own_name}
    assert phone.ok("GET", "/api/me")["name"] == own_name
    assert use_code(phone, f" {code.lower().replace('-', ' ')}").is_success
    assert use_code(phone, code).json()["already"]
    for path in ("/api/statistics", "/api/daily", "/api/learning", regular.game, "/api/me/profile"):
        assert phone.ok("GET", path) == regular.ok("GET", path)
    assert phone.cookie != regular.cookie and phone.ok("GET", "/api/me/profile")["devices"] == 2


def test_a_replaced_or_revoked_code_stops_working(club, player):
    old, new = make_code(player), make_code(player)
    assert [use_code(club.player(), code).status_code for code in (old, new, "", "\0")] == [
        404,
        200,
        404,
        404,
    ]
    player.ok("DELETE", "/api/me/transfer-code")
    assert use_code(club.player(), new).status_code == 404


def test_signing_out_other_devices_shuts_every_other_way_in(club, regular):
    code, phone = make_code(regular), club.player()
    use_code(phone, code)
    regular.ok("DELETE", "/api/me/other-devices")
    assert [each.request("GET", regular.game).status_code for each in (regular, phone)] == [200, 403]
    assert use_code(phone, code).status_code == 404


def test_wrong_codes_are_limited(open_club):
    player = open_club(limit_scale=0.02).player()
    assert [use_code(player, "WRONG").status_code for _ in range(4)] == [404, 404, 404, 429]


def test_the_server_keeps_no_secret_as_it_was_given(club, player):
    code = make_code(player)
    rows = repr(stored(club))
    assert not any(secret in rows for secret in (code, code.replace("-", ""), player.cookie))


def test_a_download_holds_every_row_about_the_player_and_none_about_others(club, regular, others):
    before, now = others[1], personal_rows(club)
    assert (now - before).keys() == now.keys(), "the fixture must fill every personal table"
    data = regular.ok("GET", "/api/me/data")
    assert {name: len(rows) for name, rows in data.items()} == now - before
    assert data["players"][0]["name"] == "Zoë 李" and "digest" not in json.dumps(data)


def test_a_download_shows_no_hidden_card(club):
    table = table_where(lambda table: table.deal_number == 2)
    [player] = club.seated_at(table)
    deals = re.findall(r"N:[2-9TJQKA. ]{67}", player.request("GET", "/api/me/data").text)
    assert deals == [str(table.finished[0].game.hand.deal)]


def test_deleting_leaves_no_row_about_the_player(club, regular, others):
    phone = club.player(like=regular)
    regular.begin("friends")
    assert regular.request("DELETE", "/api/me").status_code == 204
    assert regular.cookie == ""
    assert personal_rows(club) == others[1]
    for board in (f"daily?day={DAY}", f"weekly?day={DAY}", "all-time"):
        assert phone.ok("GET", f"/api/leaderboards/{board}")["players"] == 1
    assert phone.request("GET", phone.game).status_code == 404
    assert [each.request("DELETE", "/api/me").status_code for each in (regular, phone)] == [204, 401]


def test_friends_play_on_when_one_of_them_is_deleted(club):
    leaver, stayer = club.seated_at(
        table_where(lambda table: table.turn == "S", mode=Mode.FRIENDS, people="SE")
    )
    leaver.ok("DELETE", "/api/me")
    assert stayer.view()["seats"]["S"]["kind"] == "cpu"
    assert stayer.finish_hand()["status"] != Status.PLAYING


PLAYER_ROUTES = [
    ("DELETE", "/api/me", None),
    ("GET", "/api/me/data", None),
    ("DELETE", "/api/me/other-devices", None),
    ("DELETE", "/api/me/transfer-code", None),
    ("DELETE", "/api/statistics/session", None),
    ("POST", "/api/me/transfer-code", None),
    ("PUT", "/api/me", {"name": "Mine"}),
    ("PUT", "/api/me/portrait", {"portrait": "queen"}),
    ("PUT", "/api/me/settings", {"settings": {"theme": "teal"}}),
    ("DELETE", "/api/me/recovery-offer", None),
]


def test_a_request_that_names_its_player_reaches_no_other(club, player):
    shown, other = player.ok("GET", "/api/me")["id"], club.player()
    use_code(player, make_code(other))
    before = stored(club)
    for method, path, body in PLAYER_ROUTES:
        for meant in (shown, "nobody"):
            assert player.request(method, f"{path}?player={meant}", body).status_code == 409, path
    assert stored(club) == before
    assert player.request("DELETE", f"/api/me?player={other.ok('GET', '/api/me')['id']}").status_code == 204


def test_a_device_that_was_signed_out_is_told_so_and_makes_no_player(club, player):
    phone = club.player()
    use_code(phone, make_code(player))
    shown = phone.ok("GET", "/api/me")["id"]
    player.ok("DELETE", "/api/me/other-devices")
    before = stored(club)
    named = [(method, f"{path}?player={shown}", body) for method, path, body in PLAYER_ROUTES]
    for asked in named + PLAYER_ROUTES[:5]:
        reply = phone.request(*asked)
        assert (reply.status_code, "signed out" in reply.text) == (401, True), asked
    assert (phone.ok("GET", "/api/games/current")["signed_out"], stored(club)) == (True, before)
    assert phone.ok("GET", "/api/me/profile")["was_signed_out"]


def test_settings_are_kept_for_a_player_and_make_none(player):
    def kept():
        return player.ok("GET", "/api/games/current")["settings"]

    def keep(settings):
        return player.request("PUT", "/api/me/settings", {"settings": settings}).status_code

    chosen = {"theme": "teal", "target": 7, "sound": False}
    assert (keep(chosen), kept()) == (204, None)
    player.begin()
    assert kept() == {}
    assert (keep(chosen), keep({"theme": "x" * 4000}), keep({"theme": []})) == (204, 422, 422)
    assert kept() == chosen
    assert kept()["sound"] is False


def test_settings_that_another_device_has_just_saved_are_not_overwritten(player):
    def keep(settings, was):
        return player.request("PUT", "/api/me/settings", {"settings": settings, "was": was}).status_code

    player.ok("GET", "/api/me")
    phones, laptops = {"theme": "teal"}, {"target": 7}
    assert (keep(phones, {}), keep(laptops, {}), keep(phones, {})) == (204, 409, 204)
    assert player.ok("GET", "/api/browser")["settings"] == phones
    assert keep(phones | laptops, phones) == 204
    assert player.ok("GET", "/api/browser")["settings"] == phones | laptops


def test_a_page_drawn_before_there_was_a_player_works_while_there_is_still_none(player):
    assert player.ok("DELETE", "/api/statistics/session?player=nobody")["player"] is None


def test_settings_that_were_stored_badly_break_nothing_and_no_more_are_accepted(club, player):
    player.ok("GET", "/api/me")
    bad = {"half": "\ud800", "\udfff": 1, "control": "\0"}
    for name, value in bad.items():
        content = json.dumps({"settings": {name: value}})
        assert player.request("PUT", "/api/me/settings", content=content).status_code == 422
    member = member_of(club.services.database, player.cookie)
    club.services.members.update(member.id, settings=json.dumps(bad | {"theme": "teal"}))
    for path in ("/api/games/current", "/api/browser"):
        assert player.ok("GET", path)["settings"] == {"theme": "teal"}
    assert player.ok("GET", "/api/me/data")["players"]


def test_a_portrait_is_seen_at_the_table(player):
    player.ok("PUT", "/api/me/portrait", {"portrait": "red-queen"})
    assert player.begin()["seats"]["S"]["portrait"] == "red-queen"
    assert player.request("PUT", "/api/me/portrait", {"portrait": "<b>"}).status_code == 422


def test_a_player_who_joins_a_table_in_mid_deletion_does_not_take_it_with_them(club, player, monkeypatch):
    host, personal = club.player(), club.services.storage.personal
    host.begin("friends")
    player.ok("GET", "/api/me")
    delete, joins = type(personal).delete, [club.player(like=player)]

    def after_a_join(*arguments):
        if joins:
            joins.pop().join(host)
        delete(*arguments)

    monkeypatch.setattr(type(personal), "delete", after_a_join)
    player.ok("DELETE", "/api/me")
    assert [seat["kind"] for seat in host.view()["seats"].values()].count("person") == 1
    assert len(stored(club)["players"]) == 1


def test_a_request_that_outlives_its_player_changes_nothing(club, player, monkeypatch):
    host, members = club.player(), club.services.storage.members
    view, with_secret = host.begin("friends"), type(members).with_secret

    def then_deleted(*arguments):
        club.services.accounts.delete(member := with_secret(*arguments))
        return member

    for path, body in [
        (f"{host.game}/join", {}),
        ("/api/games", {"mode": "solo"}),
        ("/api/me/transfer-code", None),
    ]:
        player.ok("GET", "/api/me")
        with monkeypatch.context() as racing:
            racing.setattr(type(members), "with_secret", then_deleted)
            assert player.request("POST", path, body).status_code == 409
    assert host.view() == view
