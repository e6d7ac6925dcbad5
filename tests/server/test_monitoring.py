"""Metrics, the log and the health check."""

import logging
from threading import Event

from sqlalchemy.exc import OperationalError

from tests.serving import until
from whist.server.monitoring.log import JsonLines


def test_metrics_are_for_the_bearer_of_the_token(open_club):
    player = open_club(metrics_token="open sesame").player()
    player.play(player.begin())
    assert player.request("GET", "/metrics").status_code == 403
    text = player.request("GET", "/metrics", headers={"Authorization": "Bearer open sesame"}).text
    assert 'whist_requests_total{method="POST",route="/api/games/{game_id}/plays",status="200"}' in text


def test_without_a_token_metrics_are_not_for_other_machines(player):
    assert player.request("GET", "/metrics").status_code == 403


def test_the_log_names_routes_and_no_secrets(player, caplog):
    with caplog.at_level(logging.DEBUG, "whist"):
        view = player.begin("friends")
        player.ok("GET", f"/api/codes/{view['code']}")
        player.do("start")
    log = "\n".join(
        JsonLines().format(record) for record in caplog.records if record.name.startswith("whist")
    )
    assert '"route": "/api/codes/{code}"' in log
    assert not [secret for secret in (player.cookie, view["code"], view["id"]) if secret in log]


def test_a_database_outage_does_not_flood_the_log(club, player, caplog, monkeypatch):
    def down():
        raise OperationalError("", None, OSError("the cable is out"))

    player.begin()
    monkeypatch.setattr("whist.server.monitoring.log.monotonic", lambda: 0)
    monkeypatch.setattr(club.services.database, "read", down)
    assert {player.request("GET", player.game).status_code for _ in range(5)} == {503}
    assert [record.facts for record in caplog.records if record.name == "whist.server.monitoring.log"] == [
        {"cause": "the cable is out"}
    ]


def test_health_gives_up_on_a_frozen_database(player, monkeypatch):
    thawed = Event()
    monkeypatch.setattr("whist.server.routes.operations.HEALTH_SECONDS", 0.05)
    monkeypatch.setattr("whist.server.routes.operations.probe", lambda _: thawed.wait())
    assert [player.request("GET", "/healthz").status_code for _ in range(2)] == [503, 503]
    thawed.set()
    until(lambda: player.request("GET", "/healthz").is_success, "health")
