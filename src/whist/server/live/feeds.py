"""The sockets that push a drive or a circle. They take no messages: changes are ordinary requests.

All of this process's sockets for one drive share a feed, which loads the drive once for all of them: every
second, and at once when this process changes it. Loading a drive is also what moves it on.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from anyio import to_thread
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from whist.club.drives.organising import is_organiser_away
from whist.club.errors import NotFound
from whist.club.members.member import id_of
from whist.server.http import limits
from whist.server.http.identity import HttpCaller
from whist.server.live.table_socket import IDENTITY_SECONDS, NOT_YOURS, PING, PING_SECONDS, TRY_AGAIN
from whist.server.monitoring import metrics
from whist.service.circles import Circles, CircleView
from whist.service.drives.rounds import Rounds
from whist.service.drives.view import DriveView, drive_view
from whist.store.database import DATABASE_ERRORS

_REFRESH_SECONDS = 1
_DRIVE, _CIRCLE = TypeAdapter(DriveView), TypeAdapter(CircleView)

Views = dict[int | None, str | int]
"""By player, their view as JSON, or else the code with which to close their socket."""


@dataclass(eq=False)
class _Listener:
    """One socket. It holds only the latest view, so a slow phone skips views and holds nobody up."""

    player_id: int | None
    latest: str | int | None = None
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, message: str | int) -> None:
        if message != self.latest:
            self.latest = message
            self.woken.set()


@dataclass
class _Feed:
    load: Callable[[set[int | None]], Views]
    listeners: set[_Listener] = field(default_factory=set)
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class _DriveViews:
    """Loads a drive for a feed. A player's view is written out again only when the drive has changed."""

    def __init__(self, rounds: Rounds, drive_id: str) -> None:
        self._rounds, self._drive_id = rounds, drive_id
        self._shown: object = None
        self._views: Views = {}

    def __call__(self, players: set[int | None]) -> Views:
        live = self._rounds.change(self._drive_id, players)
        public = drive_view(live, None)
        shown = public, is_organiser_away(live.drive, live.now)
        known = self._views if shown == self._shown else {}
        self._shown = shown
        self._views = {
            each: known.get(each) or _DRIVE.dump_json(drive_view(live, each, public)).decode()
            for each in players
        }
        return self._views


class Feeds:
    """Use it only on the event loop."""

    def __init__(
        self, rounds: Rounds, circles: Circles, start_task: Callable[[Coroutine[None, None, None]], None]
    ) -> None:
        self._rounds, self._circles, self._start_task = rounds, circles, start_task
        self._feeds: dict[tuple[str, str], _Feed] = {}

    def wake_drive(self, drive_id: str) -> None:
        if feed := self._feeds.get(("drive", drive_id)):
            feed.woken.set()

    def routes(self) -> APIRouter:
        router = APIRouter()

        @router.websocket("/api/competitions/{drive_id}/socket")
        async def watch_drive(socket: WebSocket, drive_id: str, quiet: bool = False) -> None:
            await self._serve(socket, ("drive", drive_id), _DriveViews(self._rounds, drive_id), quiet)

        @router.websocket("/api/circles/{circle_id}/socket")
        async def watch_circle(socket: WebSocket, circle_id: str) -> None:
            def load(players: set[int | None]) -> Views:
                views = self._circles.members_views(circle_id, players)
                return {each: _CIRCLE.dump_json(view).decode() for each, view in views.items()}

            await self._serve(socket, ("circle", circle_id), load, quiet=False)

        return router

    async def _serve(
        self, socket: WebSocket, key: tuple[str, str], load: Callable[[set[int | None]], Views], quiet: bool
    ) -> None:
        caller = HttpCaller(socket)
        player_id = id_of(await to_thread.run_sync(lambda: caller.member))
        listener = _Listener(None if quiet else player_id)
        with caller.holding(limits.SOCKETS), metrics.SOCKETS.track_inprogress():
            await socket.accept()
            if key not in self._feeds:
                self._feeds[key] = _Feed(load)
                self._start_task(self._run(key))
            feed = self._feeds[key]
            feed.listeners.add(listener)
            feed.woken.set()
            pushing = asyncio.create_task(_push(socket, listener))
            try:
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                pushing.cancel()
                feed.listeners.remove(listener)

    async def _run(self, key: tuple[str, str]) -> None:
        feed = self._feeds[key]
        try:
            while listeners := list(feed.listeners):
                feed.woken.clear()
                try:
                    views = await to_thread.run_sync(feed.load, {each.player_id for each in listeners})
                except NotFound:
                    views = {}
                for each in listeners:
                    each.offer(views.get(each.player_id, NOT_YOURS))
                await _wait(feed.woken, _REFRESH_SECONDS)
        except DATABASE_ERRORS:
            pass
        finally:
            del self._feeds[key]
            for each in feed.listeners:
                each.offer(TRY_AGAIN)


async def _push(socket: WebSocket, listener: _Listener) -> None:
    identified_at = monotonic()
    with suppress(WebSocketDisconnect):
        while True:
            await _wait(listener.woken, PING_SECONDS)
            message = listener.latest if listener.woken.is_set() else PING
            listener.woken.clear()
            if listener.player_id and monotonic() > identified_at + IDENTITY_SECONDS:
                identified_at = monotonic()
                message = message if await _is_still(socket, listener.player_id) else TRY_AGAIN
            if not isinstance(message, str):
                return await socket.close(message or TRY_AGAIN)
            await socket.send_text(message)


async def _is_still(socket: WebSocket, player_id: int) -> bool:
    """Whether the socket's cookie is known to belong to this player still."""
    with suppress(*DATABASE_ERRORS):
        return id_of(await to_thread.run_sync(lambda: HttpCaller(socket).member)) == player_id
    return False


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
