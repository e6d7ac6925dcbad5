"""Players for the load benchmark, light enough to leave the processor to the server."""

import asyncio
import json
from contextlib import asynccontextmanager
from time import perf_counter

from websockets.asyncio.client import connect


class Connection:
    """One kept-alive HTTP connection, from an address of its own, as through a proxy on loopback."""

    def __init__(self, port, number):
        self.port = port
        self.headers = {"X-Forwarded-For": f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"}
        self._streams = None

    async def post(self, path, body):
        reader, writer = self._streams = self._streams or await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        content = json.dumps(body)
        headers = {"Host": "127.0.0.1", "Content-Type": "application/json", "Content-Length": len(content)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in (headers | self.headers).items())
        writer.write(f"POST {path} HTTP/1.1\r\n{lines}\r\n{content}".encode())
        status, *fields = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        answered = dict(field.split(": ", 1) for field in fields)
        reply = await reader.readexactly(int(answered["content-length"]))
        if "set-cookie" in answered:
            self.headers["Cookie"] = answered["set-cookie"].partition(";")[0]
        if " 200 " not in status:
            raise RuntimeError(f"{status}: {reply.decode()}")
        return json.loads(reply)

    def close(self):
        if self._streams:
            self._streams[1].close()


class Player:
    """Plays solo games one after another, noting how long each card took."""

    def __init__(self, port, number, level):
        self.connection, self._level = Connection(port, number), level
        self.view = None
        self.acknowledgements, self.cpu_cards = [], []
        """(when, seconds) of each of the player's cards, and of each CPU card that came by the socket."""
        self._moved = asyncio.Event()
        self._moved_at = 0

    async def new_game(self):
        self.view = None
        self._see(await self.connection.post("/api/games", {"mode": "solo", "level": self._level}))

    @asynccontextmanager
    async def watching(self):
        address = f"ws://127.0.0.1:{self.connection.port}/api/games/{self.view['id']}/socket"
        options = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": 60}
        opening = connect(address, additional_headers=self.connection.headers, **options)
        async with opening as socket, asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(self._listen(socket))
            yield
            listening.cancel()

    async def play_a_card(self):
        """Play the next card, dealing first if need be. False if the game is over."""
        while not self.view["legal"]:
            if self.view["status"] == "game_over":
                return False
            if self.view["status"] == "hand_over":
                await self._post("next-hand")
            else:
                self._moved.clear()
                await asyncio.wait_for(self._moved.wait(), 30)
        started = perf_counter()
        await self._post("plays", card=self.view["legal"][0])
        self.acknowledgements.append((started, perf_counter() - started))
        return True

    async def _post(self, action, **body):
        path = f"/api/games/{self.view['id']}/{action}"
        self._see(await self.connection.post(path, {"version": self.view["version"], **body}))

    async def _listen(self, socket):
        async for message in socket:
            if "ping" not in (view := json.loads(message)):
                self._see(view)
        raise ConnectionError("the server closed a socket")

    def _see(self, view):
        if self.view and view["version"] <= self.view["version"]:
            return
        now = perf_counter()
        if self.view and self.view["turn"] not in (None, view["seat"]):
            self.cpu_cards.append((self._moved_at, now - self._moved_at))
        self.view, self._moved_at = view, now
        self._moved.set()
