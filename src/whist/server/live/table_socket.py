"""The socket that pushes each new view. It takes no messages: moves are ordinary requests."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from whist.club.errors import NotAllowed, NotFound
from whist.club.members.member import id_of
from whist.club.tables.live_table import LiveTable
from whist.server.http import limits
from whist.server.http.identity import HttpCaller
from whist.server.live.subscriptions import Subscription, Subscriptions
from whist.server.monitoring import metrics
from whist.server.threads import Threads
from whist.service.tables.friends import Friends
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view
from whist.store.database import DATABASE_ERRORS

NOT_YOURS = 4404
TRY_AGAIN = 1013
PING = '{"ping":true}'
PING_SECONDS = 10
_FRIENDS_REFRESH_SECONDS = 2
"""How often a friend's socket refreshes the table. That sends their heartbeat, and applies time-outs."""
IDENTITY_SECONDS = 60
"""How often a socket checks that its cookie still belongs to the player."""
_RELOAD_GRACE_SECONDS = 4
_VIEW = TypeAdapter(GameView)


@dataclass(frozen=True)
class Sockets:
    subscriptions: Subscriptions
    tables: Tables
    friends: Friends
    threads: Threads

    def routes(self) -> APIRouter:
        router = APIRouter()

        @router.websocket("/api/games/{game_id}/socket")
        async def watch_game(socket: WebSocket, game_id: str) -> None:
            caller = HttpCaller(socket)
            await self.threads.run_inline_if_free(lambda: caller.member)
            with (
                caller.holding(limits.SOCKETS),
                self.subscriptions.subscribe(game_id) as subscription,
                metrics.SOCKETS.track_inprogress(),
            ):
                await socket.accept()
                await _TableSocket(self, socket, caller, game_id, subscription).run()

        return router


class _TableSocket:
    def __init__(
        self,
        sockets: Sockets,
        socket: WebSocket,
        caller: HttpCaller,
        table_id: str,
        subscription: Subscription,
    ) -> None:
        self._socket, self._caller, self._table_id, self._subscription = (
            socket,
            caller,
            table_id,
            subscription,
        )
        self._tables, self._friends, self._threads = sockets.tables, sockets.friends, sockets.threads
        self._shown: object = None
        self._shown_version = 0
        self._last_sent_at = self._identified_at = monotonic()
        self._among_friends = self._disconnected = False

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        try:
            await self._push()
        except (NotAllowed, NotFound):
            await self._close(NOT_YOURS)
        except DATABASE_ERRORS:
            await self._close(TRY_AGAIN)
        except WebSocketDisconnect:
            pass
        finally:
            listening.cancel()
        if self._among_friends and (member := self._caller.member):
            with suppress(NotAllowed, NotFound, *DATABASE_ERRORS):
                await self._threads.run_inline_if_free(
                    lambda: self._friends.record_departure(member, self._table_id, _RELOAD_GRACE_SECONDS)
                )

    async def _listen(self) -> None:
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            pass
        self._disconnected = True
        self._subscription.wake()

    async def _push(self) -> None:
        live = await self._refresh(recheck_cookie=False)
        await self._show(live)
        while True:
            was_woken = await self._subscription.wait(self._seconds_to_wait(live))
            if self._disconnected:
                return
            changed, recheck_cookie = (
                self._subscription.take(),
                monotonic() > self._identified_at + IDENTITY_SECONDS,
            )
            if self._among_friends or recheck_cookie or (was_woken and changed is None):
                live = await self._refresh(recheck_cookie)
                await self._show(live)
            elif changed:
                await self._show(live := changed)
            if monotonic() >= self._last_sent_at + PING_SECONDS:
                await self._send(PING)

    async def _refresh(self, recheck_cookie: bool) -> LiveTable:
        if recheck_cookie:
            self._caller, self._identified_at = HttpCaller(self._socket), monotonic()
        return await self._threads.run_inline_if_free(
            lambda: self._tables.refresh(self._table_id, self._caller.member, quiet=True)
        )

    def _seconds_to_wait(self, live: LiveTable) -> float:
        if not self._among_friends:
            return self._last_sent_at + PING_SECONDS - monotonic() + 0.01
        clock = live.countdown
        return min(_FRIENDS_REFRESH_SECONDS, clock.ends_at - live.now + 0.01 if clock else PING_SECONDS)

    async def _show(self, live: LiveTable) -> None:
        table = live.table
        self._among_friends = table.format.multiplayer
        self._subscription.version = max(self._subscription.version, table.version)
        view = table_view(live, id_of(self._caller.member))
        shown = (view.version, view.seats, view.watchers, live.countdown)
        if shown != self._shown and view.version >= self._shown_version:
            self._shown, self._shown_version = shown, view.version
            await self._send(_VIEW.dump_json(view).decode())

    async def _send(self, text: str) -> None:
        if not self._disconnected:
            self._last_sent_at = monotonic()
            await self._socket.send_text(text)

    async def _close(self, code: int) -> None:
        if not self._disconnected:
            with suppress(WebSocketDisconnect):
                await self._socket.close(code)
