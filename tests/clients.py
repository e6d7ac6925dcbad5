"""A player who talks HTTP, to a real server or to one in this process."""

from http.cookiejar import DefaultCookiePolicy

import httpx2

from tests.serving import until


class Client:
    """One browser's worth of cookies. `send(method, path, **options)` is httpx2's `request`."""

    def __init__(self, send):
        self._send = send
        self.cookie = None
        """The value of the player's cookie."""
        self.headers = {}
        self.game = None
        """The path of the player's game."""

    def request(self, method, path, body=None, headers=None, **options):
        reply = self._send(method, path, json=body, headers=self.headers | (headers or {}), **options)
        if given := reply.headers.get("set-cookie"):
            self.headers["Cookie"] = given.partition(";")[0]
            self.cookie = self.headers["Cookie"].partition("=")[2]
        return reply

    def ok(self, method, path, body=None, **options):
        reply = self.request(method, path, body, **options)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def begin(self, mode="solo", **options):
        view = self.ok("POST", "/api/games", {"mode": mode, **options})
        self.game = f"/api/games/{view['id']}"
        return view

    def join(self, host, seat=None):
        self.game = host.game
        return self.ok("POST", f"{self.game}/join", {"seat": seat})

    def view(self):
        return self.ok("GET", self.game)

    def post(self, action, **body):
        return self.request("POST", f"{self.game}/{action}", body)

    def do(self, action, **body):
        return self.ok("POST", f"{self.game}/{action}", body)

    def turn(self):
        """The view once the table is waiting for this player."""
        return until(lambda: (view := self.view())["turn"] in (view["seat"], None) and view, "a turn")

    def play(self, view=None):
        view = view or self.turn()
        return self.do("plays", card=view["legal"][0], version=view["version"])

    def finish_hand(self):
        view = self.turn()
        while view["status"] == "playing":
            view = self.play(view)
            if view["turn"] not in (view["seat"], None):
                view = self.turn()
        return view

    def finish_game(self):
        while (view := self.finish_hand())["status"] == "hand_over":
            self.do("next-hand", version=view["version"])
        return view


def client_of(server, **options):
    """A new player of a real server."""
    http = httpx2.Client(base_url=server.url, trust_env=False, timeout=60, **options)
    return Client(without_cookie_jar(http))


def without_cookie_jar(http):
    """`http.request`, for several Clients that each keep their own cookie."""
    http.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    return http.request
