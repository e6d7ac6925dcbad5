"""Games on two servers and one PostgreSQL, while everything that can go wrong does."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from random import Random
from subprocess import DEVNULL
from threading import Event

import httpx2
import psutil
from sqlalchemy import select

from tests.clients import Client, without_cookie_jar
from tests.drives import organise, sit
from tests.serving import running_server, until
from whist import Card, Seat
from whist.club.tables.events import By, Played
from whist.club.tables.notation import read_event
from whist.club.tables.state import Status, Table
from whist.store.opening import open_database
from whist.store.statistics.schema import hand_records
from whist.store.tables.schema import events, games, seats

# Nobody is stood in for, so every card of a person's seat is one that its player sent.
SETTINGS = {"WHIST_LIMIT_SCALE": "100", "WHIST_AWAY_SECONDS": "3600", "WHIST_TURN_SECONDS": "3600"}
SETTINGS |= {"WHIST_THINKERS": "1"}


class Party:
    """The people of one table, who play game after game through whichever server answers."""

    def __init__(self, servers, seed, options):
        self._servers, self._rng, self._options = servers, Random(seed), options
        self._http = without_cookie_jar(httpx2.Client(trust_env=False, timeout=30))
        self._sent = []
        self.acknowledged = {}
        """By game and version, the card whose request succeeded."""
        self.scores = {}

    def play(self, calm):
        """Raises if a game stalls. Returns once the storm is over and the game in hand is finished."""
        while not calm.is_set():
            people = self._sit_down()
            while until(partial(self._act, people), "the table to move", seconds=120) != "over":
                time.sleep(0.02)

    def _send(self, method, path, **options):
        def answered():
            with suppress(httpx2.TransportError):
                reply = self._http(method, self._rng.choice(self._servers).url + path, **options)
                return reply.status_code != 503 and [reply]
            return None

        [reply] = until(answered, "a server to answer", seconds=120)
        assert reply.status_code < 500, reply.text
        return reply

    def _sit_down(self):
        host, visitor = Client(self._send), Client(self._send)
        # First, so that repeating the request for a game does not make another player.
        host.ok("GET", "/api/me")
        if host.begin(**self._options)["mode"] != "friends":
            return [host]
        visitor.ok("GET", "/api/me")
        visitor.join(host, "E")
        host.do("start")
        return [host, visitor]

    def _act(self, people):
        for person in people:
            view = person.view()
            if view["status"] == "game_over":
                self.scores[view["id"]] = view["score"]
                return "over"
            if view["legal"]:
                card = self._rng.choice(view["legal"])
                self._ask(person, "plays", card=card, version=view["version"])
                self.acknowledged[view["id"], view["version"]] = Played(
                    Seat(view["seat"]), Card.parse(card), By.PERSON
                )
                return "played"
            if view["status"] == "hand_over" and not view["seats"][view["seat"]]["ready"]:
                self._ask(person, "next-hand", version=view["version"])
                return "ready"
        return None

    def _ask(self, person, action, **body):
        person.do(action, **body)
        self._sent = [*self._sent[-30:], (person, action, body)]
        while self._rng.random() < 0.3:
            person, action, body = self._rng.choice(self._sent)
            person.do(action, **body)


class DriveParty(Party):
    """Five people at two tables, who play drive after drive. Every trick must be on a scorecard once."""

    def play(self, calm):
        while not calm.is_set():
            people = [Client(self._send) for _ in range(5)]
            for person in people:
                person.ok("GET", "/api/me")
            path, taken = organise(people[0], people, **self._options), Counter()
            people[0].ok("POST", f"{path}/start")
            for _ in range(self._options["hands"]):
                self._play_round(people, path, taken)
            drive = people[0].ok("GET", path)
            assert drive["status"] == "over"
            assert {each["card"]: each["tricks"] for each in drive["standings"] if not each["cpu"]} == taken
            assert sum(each["tricks"] for each in drive["standings"]) == 52 * self._options["hands"]

    def _play_round(self, people, path, taken):
        # A request is repeated at its sender's table, so the last round's are let go.
        tables, self._sent = {}, []
        for person in people:
            assert sit(person, path), "a round stalled"
            tables.setdefault(person.game, []).append(person)
        for table in tables.values():
            while until(partial(self._act, table), "the table to move", seconds=120) != "over":
                time.sleep(0.02)
        for card, view in enumerate(person.view() for person in people):
            taken[card] += view["result"]["tricks"][Seat(view["seat"]).side]


def weather(postgresql, kills, seed):
    """Run the storm, check every promise afterwards, and count what happened."""
    url, calm, rng = postgresql.new_database(), Event(), Random(seed)
    kinds = [{"level": "medium"}, {"level": "hard"}, {"mode": "daily"}, {"mode": "friends", "level": "hard"}]
    with ExitStack() as running, ThreadPoolExecutor(len(kinds) + 1) as threads:
        servers = [running.enter_context(running_server(url, SETTINGS, DEVNULL)) for _ in range(2)]
        parties = [Party(servers, f"{seed} {place}", kind) for place, kind in enumerate(kinds)]
        parties.append(DriveParty(servers, seed, {"hands": 2, "duplicate": True}))
        playing = [threads.submit(party.play, calm) for party in parties]
        try:
            counts = _storm(servers, postgresql, kills, rng)
        finally:
            calm.set()
        for party in playing:
            party.result()
        with closing(open_database(url)) as database:
            until(lambda: _none_owed(database), "every table to catch up")
            return counts + _audit(database, parties)


def _storm(servers, postgresql, kills, rng):
    counts = Counter()
    for number in range(kills):
        time.sleep(rng.uniform(0.1, 1))
        victim = rng.choice(servers)
        victim.kill()
        victim.start()
        counts["servers killed"] += 1
        if number % 10 == 1:
            postgresql.stop()
            postgresql.start()
            counts["PostgreSQL crashes"] += 1
        if number % 4 == 2:
            rng.choice(until(lambda: _thinkers(servers), "a worker to kill")).kill()
            counts["workers killed"] += 1
    return counts


def _thinkers(servers):
    children = [child for server in servers for child in psutil.Process(server.process.pid).children()]
    with suppress(psutil.NoSuchProcess):
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]
    return []


def _none_owed(database):
    with database.read() as connection:
        return not connection.scalar(select(games.c.id).where(games.c.cpu_owed_since.is_not(None)))


def _audit(database, parties):
    acknowledged = {key: card for party in parties for key, card in party.acknowledged.items()}
    scores = {game_id: score for party in parties for game_id, score in party.scores.items()}
    stored, counts = {}, Counter()
    with database.read() as connection:
        for game in connection.execute(select(games)).all():
            log = select(events.c.event).where(events.c.game_id == game.id).order_by(events.c.version)
            table = Table.replay(map(read_event, connection.scalars(log)))
            assert (table.version, table.status) == (game.version, game.status)
            assert table.turn in (None, *table.people), "a table stalled"
            stored |= {(game.id, at): event for at, event in enumerate(table.log) if _by_a_person(event)}
            assert _recorded_scores(connection, game.id) == [
                (h.game.score.ns, h.game.score.ew) for h in table.finished if Seat.SOUTH in table.people
            ]
            if table.setup.drive:
                assert not game.sealed and table.status is Status.GAME_OVER
                scores.pop(game.id, None)
                counts["hands of drives finished"] += 1
            elif table.status is Status.GAME_OVER:
                assert scores.pop(game.id) == {"NS": table.game.score.ns, "EW": table.game.score.ew}
                counts["games finished"] += 1
    assert stored == acknowledged, "a card was lost, or played twice"
    assert not scores, "a finished game was lost"
    return counts + Counter({"cards acknowledged": len(acknowledged)})


def _by_a_person(event):
    return isinstance(event, Played) and event.by is By.PERSON


def _recorded_scores(connection, game_id):
    south = select(seats.c.player_id).where(seats.c.game_id == game_id, seats.c.seat == "S").scalar_subquery()
    hands = select(hand_records.c.score_for, hand_records.c.score_against).order_by(
        hand_records.c.deal_number
    )
    found = connection.execute(
        hands.where(hand_records.c.game_id == game_id, hand_records.c.player_id == south)
    )
    return [tuple(row) for row in found]
