import json
import os
import re
import signal
import socket
import subprocess
from contextlib import contextmanager

import httpx2
import psutil
import pytest
import segno

from tests.clients import client_of
from tests.serving import UNSEEDED, clean_environment, is_alive, running_server, until
from whist.cli.commands.serve import serve
from whist.server.settings import DEFAULT_PORT


@contextmanager
def occupied(port):
    try:
        with socket.create_server(("127.0.0.1", port)) as listener:
            yield listener.getsockname()[1]
    except OSError:  # Something else has it, which does as well.
        yield port


@pytest.mark.slow
def test_whist_alone_finds_a_port_opens_the_browser_and_stops_cleanly(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o700)
    env = clean_environment(HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path / "data"), BROWSER=str(browser))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with (
        occupied(DEFAULT_PORT),
        subprocess.Popen(UNSEEDED, env=env, start_new_session=True, **pipes) as process,
    ):
        try:
            [(address, port)] = re.findall(r"(http://127\.0\.0\.1:(\d+))", process.stdout.readline())
            assert int(port) != DEFAULT_PORT
            assert "Whist Club" in httpx2.get(address, trust_env=False, timeout=60).text
            own_address = process.stdout.readline().split()[-1]
            token = {"token": own_address.removeprefix(f"{address}/#/owner/")}
            assert httpx2.post(
                f"{address}/api/transfers/owner", json=token, trust_env=False, timeout=60
            ).cookies
            opened = tmp_path / "opened"
            until(lambda: opened.exists() and opened.read_text().strip() == own_address, "the browser")
        finally:
            os.killpg(process.pid, signal.SIGINT)
        log = process.communicate(timeout=60)[1]
    assert process.returncode == 0
    assert [json.loads(line)["message"] for line in log.splitlines()] == ["serving", "stopped"]
    assert [path.name for path in tmp_path.rglob("whist.db*")] == ["whist.db"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--database", "nowhere"], "must be given as"), (["--workers", "0"], "bad workers"), ([], "is in use")],
)
def test_a_server_that_cannot_start_says_why_in_a_line(whist, options, cause):
    with occupied(0) as busy:
        status, _, errors = whist("serve", "--port", 0 if options else busy, *options)
    assert (status, len(errors.splitlines())) == (1, 1)
    assert cause in errors


def test_hosting_at_home_prints_the_networks_address_and_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("whist.server.network.local_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr("whist.server.launch.run", lambda _, on_listening: on_listening(1742))
    serve(host="0.0.0.0", no_browser=True)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:1742" in printed and "/owner/" not in printed
    segno.make_qr("http://192.168.1.20:1742").terminal(compact=True, border=2)
    assert capsys.readouterr().out in printed


@pytest.mark.slow
def test_an_acknowledged_card_survives_a_kill_and_hard_carries_on():
    with running_server() as server:
        player = client_of(server)
        player.begin(level="hard")
        acknowledged = player.play()["plays"]
        workers = psutil.Process(server.process.pid).children()
        server.process.kill()
        until(lambda: not any(map(is_alive, workers)), "the workers to follow their server")
        server.start()
        view = player.turn()
        assert view["plays"][: len(acknowledged)] == acknowledged
        assert (view["turn"], len(view["hand"])) == ("S", 12)
