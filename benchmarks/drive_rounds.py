"""How long 48 people take to change rounds, on one server with SQLite.

The time runs from the sending of a round's last card until everyone has the view of their next table.
Each phone looks at the drive as often as the page does.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from random import Random
from statistics import median

from tests.serving import UNSEEDED, running_server

PEOPLE = 48
LOOK_SECONDS = 0.5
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

    def find_table(self, path, first_look):
        """When this phone had its next table."""
        self.hang_up()
        time.sleep(first_look)
        while (game := self.ask("GET", path)["game"]) in (None, self.view and self.view["id"]):
            time.sleep(LOOK_SECONDS)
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


def round_changes(port, count):
    phones, rng = [Phone(port) for _ in range(PEOPLE)], Random(1)
    path = f"/api/competitions/{phones[0].ask('POST', '/api/competitions', {'hands': count + 1})['id']}"
    for phone in phones:
        phone.ask("POST", f"{path}/join")
    phones[0].hang_up()
    phones[0].ask("POST", f"{path}/start")
    for phone in phones:
        phone.find_table(path, 0)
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
            seated = [threads.submit(each.find_table, path, rng.uniform(0, LOOK_SECONDS)) for each in waiting]
            time.sleep(2)
            began = time.perf_counter()
            send_last_card()
            seated += [threads.submit(phone.find_table, path, 0) for phone in last]
            yield max(each.result() for each in seated) - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    with running_server(env=SETTINGS, command=UNSEEDED) as server:
        seconds = list(round_changes(server.port, parser.parse_args().rounds))
    print(f"{PEOPLE} people change rounds in {median(seconds):.2f} s (median), {max(seconds):.2f} s at worst")
