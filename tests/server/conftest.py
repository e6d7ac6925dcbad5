"""A server in this process, on a clock that the test moves."""

from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from tests.clients import Client, without_cookie_jar
from tests.tables import store_table
from whist.server.app import create_app
from whist.server.settings import Settings


class Club:
    """A running application. `player()` gives a new browser."""

    def __init__(self, http, database_url, clock):
        self._clock = clock
        self.http, self.services, self.database_url = http, http.app.state.club, database_url

    def player(self, like=None):
        """A stranger, or the same player and game as `like`, who may be a client of another server."""
        client = Client(without_cookie_jar(self.http))
        if like:
            client.headers, client.cookie, client.game = dict(like.headers), like.cookie, like.game
        return client

    def seated_at(self, table):
        """A player for each person's seat of `table`, which is stored for them."""
        clients = [self.player() for _ in table.people]
        for client in clients:
            client.ok("GET", "/api/me")
        game_id = store_table(
            self.database_url, table, *(client.cookie for client in clients), now=self._clock()
        )
        for client in clients:
            client.game = f"/api/games/{game_id}"
        return clients

    def socket(self, client, **headers):
        return self.http.websocket_connect(f"{client.game}/socket", headers=client.headers | headers)


@pytest.fixture
def open_club(database_url, clock, randomness):
    """Starts a server with the given settings. A second one shares the first's database."""
    with ExitStack() as running:

        def start(database=database_url, **settings):
            app = create_app(Settings(database=database, thinkers=1, **settings), clock, randomness)
            return Club(running.enter_context(TestClient(app)), database, clock)

        yield start


@pytest.fixture
def club(open_club):
    return open_club()


@pytest.fixture
def wait(clock):
    """Lets time pass, with the given players looking at their table, or at `path`, throughout."""

    def waiting(seconds, *present, path=None):
        for _ in range(seconds // 5):
            clock.now += 5
            views = [player.ok("GET", path or player.game) for player in present]
        return views[0]

    return waiting


@pytest.fixture
def player(club):
    return club.player()
