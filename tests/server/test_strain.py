"""One awkward client, or one awkward neighbour, costs the others nothing."""

import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager, suppress
from threading import Event, Thread

import pytest
import uvicorn

from tests.clients import client_of
from tests.formats.pbn.samples import RECORD
from tests.serving import until
from whist.server import launch
from whist.server.app import create_app
from whist.server.http import limits
from whist.server.settings import Settings
from whist.store.opening import UnusableDatabase, open_database


class Served:
    def __init__(self, app, port):
        self.host, self.port, self.url = app.state.host, port, f"http://127.0.0.1:{port}"

    def send(self, text):
        line = socket.create_connection(("127.0.0.1", self.port), 60)
        with suppress(ConnectionError):
            line.sendall(text.encode())
        return line


@contextmanager
def serving(database_url, **options):
    """The server as `whist serve` sets it up, in a thread, so that its limits can be shortened."""
    settings = Settings(database=database_url, port=0, **options)
    app, config = create_app(settings), launch._config(settings, lambda: app)
    with launch._listen(settings) as listener:
        port, server = listener.getsockname()[1], uvicorn.Server(config)
        (thread := Thread(target=server.run, args=([listener],))).start()
        try:
            until(lambda: server.started, "the server")
            yield Served(app, port)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(autouse=True)
def pytests_own_log(monkeypatch):
    monkeypatch.setattr(launch, "log_config", lambda _: None)


@pytest.fixture
def served(database_url):
    with serving(database_url) as running:
        yield running


def answer(line):
    with closing(line), suppress(ConnectionError):
        return line.recv(12).decode()[9:]
    return ""


def upload(player):
    cookie = player.headers["Cookie"]
    return f"POST /api/imports HTTP/1.1\r\nHost: x\r\nCookie: {cookie}\r\nContent-Length: 99\r\n\r\nx"


def test_a_head_is_limited_and_so_is_a_hosts_name(served):
    def asking(host, padding):
        return served.send(f"GET /healthz HTTP/1.1\r\nHost: {host}\r\nX: {'a' * padding}\r\n\r\n")

    assert answer(asking("x", limits.HEAD_BYTES - 100)) == "200"
    assert answer(asking("x", limits.HEAD_BYTES)) in ("400", "")
    assert answer(asking("x" * 4000, 1)) == "400"


def test_a_silent_request_is_dropped_without_a_traceback(served, monkeypatch, caplog):
    monkeypatch.setattr("whist.server.http.connection.SILENT_SECONDS", 0.3)
    (player := client_of(served)).ok("GET", "/api/me")
    lines = [served.send(text) for text in ("", "GET / HTTP/1.1\r\nHo", upload(player))]
    assert [answer(line) for line in lines] == ["", "", ""]
    until(lambda: not served.host.door.limits._held, "the upload's place to be free")
    assert not [record for record in caplog.records if record.exc_info]


def test_an_upload_is_admitted_before_it_is_read(served):
    hog, other = client_of(served), client_of(served)
    hog.ok("GET", "/api/me")
    with ExitStack() as lines:
        for _ in range(limits.UPLOADS.player):
            lines.enter_context(served.send(upload(hog)))
        until(lambda: limits.UPLOADS.player in served.host.door.limits._held.values(), "the uploads")
        assert answer(served.send(upload(hog))) == "429"
        assert other.ok("POST", "/api/imports", content=RECORD.encode())["board_count"] == 1


def test_the_page_is_served_while_another_program_holds_the_write_lock(tmp_path):
    with serving(f"sqlite:///{tmp_path}/whist.db") as served:
        view = (player := client_of(served)).begin()
        with closing(sqlite3.connect(tmp_path / "whist.db", isolation_level=None)) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            (card := Thread(target=player.play, args=(view,))).start()
            until(lambda: served.host.threads._wary_until, "the card to meet the lock")
            assert client_of(served).request("GET", "/").is_success and card.is_alive()
        card.join()
        assert player.view()["version"] > view["version"]


def test_health_gives_up_on_a_frozen_database(player, monkeypatch):
    thawed = Event()
    monkeypatch.setattr("whist.server.routes.operations.HEALTH_SECONDS", 0.05)
    monkeypatch.setattr("whist.server.routes.operations.probe", lambda _: thawed.wait())
    assert [player.request("GET", "/healthz").status_code for _ in range(2)] == [503, 503]
    thawed.set()
    until(lambda: player.request("GET", "/healthz").is_success, "health")


def test_listening_on_ipv6_too_keeps_the_proxy_trusted_and_answers_undelayed(database_url):
    with serving(database_url, host="::ffff:127.0.0.1") as served:
        reply = client_of(served).request("GET", "/api/me", headers={"X-Forwarded-Proto": "https"})
    assert reply.headers["set-cookie"].endswith("; Secure")
    with launch._listen(Settings(port=0)) as listener:
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_sqlite_that_could_make_no_player_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UnusableDatabase, match=r"3\.35 is needed"):
        open_database(f"sqlite:///{tmp_path}/whist.db")
