"""One awkward client, or one awkward neighbour, costs the others nothing."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from threading import Thread

import pytest
import uvicorn
from websockets.sync.client import connect

from tests.clients import Client, client_of
from tests.formats.pbn.samples import RECORD
from tests.serving import until
from whist.server import launch
from whist.server.app import create_app
from whist.server.http import limits
from whist.server.settings import Settings


class Served:
    def __init__(self, app, port):
        self.services, self.port, self.url = app.state.club, port, f"http://127.0.0.1:{port}"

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
    until(lambda: not served.services.authentication.limits._held, "the upload's place to be free")
    assert not [record for record in caplog.records if record.exc_info]


def test_an_upload_is_admitted_before_it_is_read(served):
    hog, other = client_of(served), client_of(served)
    hog.ok("GET", "/api/me")
    with ExitStack() as lines:
        for _ in range(limits.UPLOADS.player):
            lines.enter_context(served.send(upload(hog)))
        until(
            lambda: limits.UPLOADS.player in served.services.authentication.limits._held.values(),
            "the uploads",
        )
        assert answer(served.send(upload(hog))) == "429"
        assert other.ok("POST", "/api/imports", content=RECORD.encode())["board_count"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("act", [Client.play, Client.begin], ids=["a card", "a new game"])
def test_the_page_and_sockets_are_served_while_another_program_holds_the_write_lock(tmp_path, act):
    with serving(f"sqlite:///{tmp_path}/whist.db") as served, ThreadPoolExecutor() as threads:
        view = (player := client_of(served)).begin()
        address = f"ws://127.0.0.1:{served.port}{player.game}/socket"
        with closing(sqlite3.connect(tmp_path / "whist.db", isolation_level=None)) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            acting = threads.submit(act, player)
            until(lambda: served.services.threads._is_file_locked, "the request to meet the lock")
            assert client_of(served).request("GET", "/").is_success
            with connect(address, additional_headers=player.headers, proxy=None) as line:
                assert json.loads(line.recv(60)) == view
            assert not acting.done()
        assert acting.result() == player.view() != view
        assert len(player.ok("GET", "/api/me/data")["games"]) == (2 if act is Client.begin else 1)


def test_listening_on_ipv6_too_keeps_the_proxy_trusted_and_answers_undelayed(database_url):
    with serving(database_url, host="::ffff:127.0.0.1") as served:
        reply = client_of(served).request("GET", "/api/me", headers={"X-Forwarded-Proto": "https"})
    assert reply.headers["set-cookie"].endswith("; Secure")
    with launch._listen(Settings(port=0)) as listener:
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
