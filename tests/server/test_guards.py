import pytest

from whist.server.http import limits
from whist.service import rates

NEW_GAME = ("POST", "/api/games", {"mode": "solo"})


def test_the_cookie_is_kept_from_scripts_and_other_sites_and_works_on_plain_http(club):
    cookie = club.player().request(*NEW_GAME).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert (
        club.player().request("GET", "https://testserver/api/me").headers["set-cookie"].endswith("; Secure")
    )


def test_looking_around_makes_no_player(player):
    for path in ("/", "/healthz", "/api/games/current"):
        assert "set-cookie" not in player.request("GET", path).headers


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://testserver", 200),
        ("https://whist.example", 200),
        ("http://testserver:81", 403),
        ("http://testserver.example", 403),
        ("null", 403),
        ("http://[", 403),
    ],
)
def test_only_the_clubs_own_origins_are_accepted(open_club, origin, status):
    player = open_club(public_url="https://whist.example").player()
    assert player.request(*NEW_GAME, headers={"Origin": origin}).status_code == status


def test_the_page_has_a_strict_policy_and_is_checked_on_every_visit(player):
    reply = player.request("GET", "/")
    assert reply.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in reply.headers["content-security-policy"]
    assert reply.headers["cache-control"] == "no-cache"
    assert player.request("GET", "/", headers={"If-None-Match": reply.headers["etag"]}).status_code == 304
    assert "__RELEASE__" not in player.request("GET", "/service-worker.js").text


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/__init__.py", "/static/app", "/api/games/%00", "/api/games/x"]
)
def test_what_is_not_there_is_not_found(player, path):
    assert player.request("GET", path).status_code == 404


def test_a_large_body_is_refused_whether_or_not_it_declares_its_length(player):
    padding = b" " * (limits.BODY_BYTES + 1)
    for content in (padding, iter([padding])):
        reply = player.request("POST", "/api/games", content=content)
        assert (reply.status_code, "16,000 bytes" in reply.text) == (413, True)


def test_a_script_need_not_label_its_json(player):
    assert player.request("POST", "/api/games", content=b'{"mode":"solo"}').status_code == 200
    assert (
        player.request("POST", "/api/games", content=b'{"mode').json()["detail"].endswith("not valid JSON.")
    )


def test_a_club_of_forty_behind_one_address_meets_no_limit(club):
    for _ in range(10):
        host, *guests = (club.player() for _ in range(4))
        code = host.begin("friends")["code"]
        for visitor in guests:
            assert visitor.request("GET", "/api/codes/OOPS").status_code == 404
            visitor.ok("GET", f"/api/codes/{code}")
            visitor.join(host)
            visitor.begin()


@pytest.mark.parametrize(
    ("rate", "asking"),
    [
        (rates.NEW_PLAYERS, lambda club, _: club.player().request("GET", "/api/me")),
        (rates.GAMES, lambda _, player: player.request(*NEW_GAME)),
        (rates.WRONG_CODES, lambda _, player: player.request("GET", "/api/codes/OOPS")),
        (rates.CHANGES, lambda _, player: player.request("PUT", "/api/me", {"name": "Again"})),
    ],
    ids=["players", "games", "codes", "changes"],
)
def test_past_a_rate_the_answer_says_when_to_return(open_club, rate, asking):
    club = open_club(limit_scale=0.05)
    player = club.player()
    *allowed, refused = (asking(club, player) for _ in range(rate.count // 20 + 1))
    assert 429 not in [reply.status_code for reply in allowed]
    assert (refused.status_code, rate.what in refused.text) == (429, True)
    assert 0 < int(refused.headers["Retry-After"]) <= rate.minutes * 60


def test_a_households_ipv6_addresses_count_as_one():
    assert limits.address_key("2001:db8::1") == limits.address_key("2001:db8::2:7")
    assert limits.address_key("2001:db8::1") != limits.address_key("2001:db8:0:1::1")
    assert limits.address_key("::ffff:192.0.2.1") == "192.0.2.1"


def test_json_that_curl_labels_as_a_form_is_read_as_json(player):
    as_form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert player.request("POST", "/api/games", {"mode": "solo"}, headers=as_form).status_code == 200
