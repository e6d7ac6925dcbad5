"""A server on loopback stays private, and settings that would weaken it are refused."""

import pytest
from fastapi.testclient import TestClient
from starlette.testclient import WebSocketDenialResponse

from tests.clients import client_of
from tests.serving import running_server
from whist import WhistError
from whist.server.http.host_check import LoopbackHostsOnly
from whist.server.settings import Settings


def from_this_machine(app):
    return TestClient(app, "http://127.0.0.1:1742", client=("127.0.0.1", 50000))


@pytest.mark.slow
def test_a_real_server_on_loopback_refuses_another_name_and_says_what_to_set():
    with running_server() as server:
        player = client_of(server)
        refusal = player.request("GET", "/api/me", headers={"Host": "other.example"})
        assert (refusal.status_code, player.cookie) == (403, None)
        assert "WHIST_PUBLIC_URL" in refusal.json()["detail"]
        assert player.request("GET", "/metrics").status_code == 200


def test_only_loopback_names_are_answered(club):
    http = from_this_machine(LoopbackHostsOnly(club.http.app))
    own = ["localhost", "LOCALHOST:1742", "localhost.", "whist.localhost", "127.0.0.2:80", "[::1]:1742"]
    foreign = ["other.example", "localhost.example", "127.0.0.1.example", "0.0.0.0", "[", "", "x@localhost"]
    statuses = {host: http.get("/healthz", headers={"Host": host}).status_code for host in own + foreign}
    assert statuses == dict.fromkeys(own, 200) | dict.fromkeys(foreign, 403)
    with (
        pytest.raises(WebSocketDenialResponse),
        http.websocket_connect("/api/games/any/socket", headers={"Host": "other.example"}),
    ):
        pass


@pytest.mark.parametrize(
    ("options", "is_private"),
    [
        ({}, True),
        ({"host": "::1"}, True),
        ({"host": "0.0.0.0"}, False),
        ({"public_url": "https://a.example"}, False),
    ],
)
def test_a_server_is_private_on_loopback_with_no_public_url(options, is_private):
    assert Settings(**options).is_private is is_private


def test_without_a_token_metrics_are_not_given_through_a_proxy(club, open_club):
    http = from_this_machine(club.http.app)
    assert http.get("/metrics").status_code == 200
    for header in ("Host", "Forwarded", "Via", "X-Real-IP", "X-Forwarded-For", "X-Forwarded-Proto"):
        assert http.get("/metrics", headers={header: "whist.example"}).status_code == 403, header
    # This proxy adds nothing to the request, so only the public URL shows that it is there.
    refusal = from_this_machine(open_club(public_url="https://whist.example").http.app).get("/metrics")
    assert (refusal.status_code, "WHIST_METRICS_TOKEN" in refusal.text) == (403, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("trusted_proxies", value) for value in ("zz", "10.0.0.1/8", "127.0.0.1;::1", "*,::1")),
        *(
            ("public_url", f"http://{rest}")
            for rest in ("[", "", ":80", "a:port", "a:99999", "a b", "a/whist")
        ),
        *(("public_url", f"http://{rest}") for rest in ("a?b", "a#b", "user@a", "[zz]")),
        ("public_url", "whist.example"),
        ("public_url", "ftp://whist.example"),
        ("owner_token", "short"),
        ("owner_token", "has spaces, so no address can hold it"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_by_name(name, value):
    with pytest.raises(WhistError, match=f"WHIST_{name.upper()}"):
        Settings.read(**{name: value})


def test_good_settings_are_stored_as_a_browser_would_write_them():
    settings = Settings.read(public_url="HTTPS://Whist.Example:443/", trusted_proxies="10.0.0.0/8, ::1")
    assert (settings.public_url, settings.trusted_proxies) == ("https://whist.example", "10.0.0.0/8, ::1")
    assert (
        Settings.read(public_url="http://[::1]:8080", trusted_proxies="*").public_url == "http://[::1]:8080"
    )
