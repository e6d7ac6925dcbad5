"""What 48 people in a drive cost one server with SQLite, and how long they take to change rounds.

The cost is the server's processor time while they wait. A change of round runs from the sending of a round's
last card until everyone has the view of their next table. Each phone has a socket open, as the page does.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from statistics import median

import psutil
from websockets.sync.client import connect

from tests.serving import UNSEEDED, running_server

PEOPLE = 48
WAITING_SECONDS = 10
SETTINGS = {"WHIST_LIMIT_SCALE": "100", "WHIST_AWAY_SECONDS": "3600", "WHIST_TURN_SECONDS": "3600"}


class Phone:
    """On the standard library's client, which takes least of the processor from the server."""

    def __init__(self, port):
        self._line, self._headers = HTTPConnection("127.0.0.1", port), {}
        self.view = None

    def ask(self, method, path, body=None):
        self._line.request(method, path, body and json.dumps(body), self._headers)
        reply = self._line.getresponse()
        answer = json.load(reply)
        assert reply.status == 200, answer
        if cookie := reply.getheader("set-cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        return answer

    def hang_up(self):
        self._line.close()

    def listen(self, path, sockets):
        address = f"ws://127.0.0.1:{self._line.port}{path}/socket"
        self.socket = sockets.enter_context(
            connect(address, additional_headers=self._headers, proxy=None, max_queue=None)
        )

    def find_table(self):
        """When this phone had its next table."""
        self.hang_up()
        while (game := json.loads(self.socket.recv()).get("game")) in (None, self.view and self.view["id"]):
            pass
        self.view = self.ask("GET", f"/api/games/{game}")
        return time.perf_counter()


def play(four, cards):
    """Play until that many cards are out, and return what sends the next."""
    by_seat, view = {phone.view["seat"]: phone for phone in four}, four[0].view
    path = f"/api/games/{view['id']}"
    for phone in four:
        phone.hang_up()
    while view["turn"]:
        phone = by_seat[view["turn"]]
        view = phone.ask("GET", path)
        card = {"card": view["legal"][0], "version": view["version"]}
        send = partial(phone.ask, "POST", f"{path}/plays", card)
        if len(view["plays"]) == cards:
            return send
        view = send()
    return None


def processor_seconds(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])


def round_changes(server, count, sockets):
    phones = [Phone(server.port) for _ in range(PEOPLE)]
    path = f"/api/competitions/{phones[0].ask('POST', '/api/competitions', {'hands': count + 1})['id']}"
    for phone in phones:
        phone.ask("POST", f"{path}/join")
    phones[0].hang_up()
    phones[0].ask("POST", f"{path}/start")
    for phone in phones:
        phone.listen(path, sockets)
        phone.find_table()
    before = processor_seconds(server.process.pid)
    time.sleep(WAITING_SECONDS)
    print(f"Waiting takes {(processor_seconds(server.process.pid) - before) / WAITING_SECONDS:.1%} of a core")
    with ThreadPoolExecutor(PEOPLE) as threads:
        for _ in range(count):
            tables = {}
            for phone in phones:
                tables.setdefault(phone.view["id"], []).append(phone)
            *others, last = tables.values()
            for four in others:
                play(four, 52)
            send_last_card = play(last, 51)
            waiting = [phone for four in others for phone in four]
            seated = [threads.submit(each.find_table) for each in waiting]
            time.sleep(2)
            began = time.perf_counter()
            send_last_card()
            seated += [threads.submit(phone.find_table) for phone in last]
            yield max(each.result() for each in seated) - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    with running_server(env=SETTINGS, command=UNSEEDED) as server, ExitStack() as sockets:
        seconds = list(round_changes(server, parser.parse_args().rounds, sockets))
    print(f"{PEOPLE} people change rounds in {median(seconds):.2f} s (median), {max(seconds):.2f} s at worst")
