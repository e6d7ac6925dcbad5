import json
import resource
import signal
import subprocess
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

import httpx2
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.clients import client_of
from tests.hosting.storm import weather
from tests.serving import free_port, is_alive, running_server, until
from whist.store.opening import UnusableDatabase, open_database
from whist.store.tables import wakeups


def test_no_card_is_lost_or_doubled_and_no_table_stalls_in_a_storm(postgresql):
    counts = weather(postgresql, kills=8, seed=1)
    assert (counts["servers killed"], counts["PostgreSQL crashes"], counts["workers killed"]) == (8, 1, 2)
    assert counts["games finished"] >= 4 and counts["hands of drives finished"] >= 4


def test_a_disk_that_takes_no_more_gives_an_error_and_no_damage():
    with running_server() as server:
        player, process = client_of(server), psutil.Process(server.process.pid)
        view = player.play(player.begin())
        allowed = process.rlimit(resource.RLIMIT_FSIZE)
        journal = Path(server.database_url.removeprefix("sqlite:///") + "-wal")
        # Room for part of a transaction, so that it is torn in the middle.
        process.rlimit(resource.RLIMIT_FSIZE, (journal.stat().st_size + 5000, allowed[1]))
        refused = player.post("plays", card=view["legal"][0], version=view["version"])
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert player.view() == view

        process.rlimit(resource.RLIMIT_FSIZE, allowed)
        view = player.play(view)
        server.kill()
        open_database(server.database_url).close()
        server.start()
        assert player.view() == view


def test_workers_share_their_games_and_metrics_and_stop_gracefully(postgresql):
    settings = {"WHIST_WORKERS": "2", "WHIST_LOG_LEVEL": "info"}
    with running_server(postgresql.new_database(), settings, subprocess.PIPE) as server:
        # A new connection for each request, so that both workers get some.
        player = client_of(server, limits=httpx2.Limits(max_keepalive_connections=0))
        player.begin(level="hard")
        with connect(
            f"ws{server.url[4:]}{player.game}/socket", additional_headers=player.headers, proxy=None
        ) as socket:
            ended = player.finish_hand()
            until(lambda: json.loads(socket.recv(30)) == ended, "the socket to catch up")
            assert 'whist_cards_total{by="person"} 13.0' in player.request("GET", "/metrics").text

            family = psutil.Process(server.process.pid).children(recursive=True)
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closed:
                while True:
                    socket.recv(30)
        assert closed.value.rcvd.code == 1012
        log = [json.loads(line) for line in server.process.communicate(timeout=60)[1].splitlines()]
        assert [line["message"] for line in log].count("stopped") == 2
        assert server.process.returncode == 0
        until(lambda: not any(map(is_alive, family)), "every process to end")


def test_a_missing_database_is_named_without_its_password(postgresql):
    url = postgresql.new_database().replace("whist@", "whist:hush@") + "_missing"
    with pytest.raises(UnusableDatabase, match="does not exist") as refusal:
        open_database(url)
    assert "hush" not in str(refusal.value)


def test_a_dead_workers_sockets_are_not_counted(postgresql):
    with running_server(postgresql.new_database(), {"WHIST_WORKERS": "2"}) as server:
        player = client_of(server, limits=httpx2.Limits(max_keepalive_connections=0))
        player.begin()
        with connect(
            f"ws{server.url[4:]}{player.game}/socket", additional_headers=player.headers, proxy=None
        ) as socket:
            socket.recv(30)
            assert "whist_sockets 1.0" in player.request("GET", "/metrics").text
            for worker in psutil.Process(server.process.pid).children():
                if "spawn_main" in " ".join(worker.cmdline()):
                    worker.kill()
            until(lambda: "whist_sockets 0.0" in player.request("GET", "/metrics").text, "the count to fall")


def test_the_listener_connects_just_as_the_pool_does(postgresql):
    query = (
        f"host=127.0.0.1:{free_port()}&host=127.0.0.1:{postgresql.port}&options=-c%20statement_timeout%3D9000"
    )
    url = f"postgresql://whist:two%20words@/{postgresql.new_database().rpartition('/')[2]}?{query}"
    heard, stop = [], Event()

    def announced():
        with database.write() as connection:
            wakeups.send(connection, "abc", 7)
        return heard

    with closing(open_database(url)) as database:
        Thread(
            target=wakeups.listen, args=(database, lambda *news: heard.append(news), stop), daemon=True
        ).start()
        assert until(announced, "the news")[0] == ("abc", 7)
        stop.set()
