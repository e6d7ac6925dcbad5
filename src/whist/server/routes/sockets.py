"""The socket that pushes each new view. It takes no messages: moves are ordinary requests."""

import asyncio
from contextlib import suppress
from time import monotonic

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from whist.club.attendance import Attendance
from whist.club.errors import NotAllowed, NotFound
from whist.club.setup import Mode
from whist.server import metrics
from whist.server.errors import DATABASE_TROUBLE
from whist.server.hub import Watch
from whist.server.identity import Asking, Caller
from whist.server.views import view_for

router = APIRouter()

NOT_YOUR_GAME = 4404
_TRY_AGAIN = 1013
_PING_SECONDS = 10
_FRIENDS_LOOK_SECONDS = 2
"""Looking keeps a friend present, and is what makes the table's time-outs fall due."""
_IDENTITY_SECONDS = 60
"""How long a socket may outlast the cookie that opened it."""
_RELOAD_GRACE_SECONDS = 4


@router.websocket("/api/games/{game_id}/socket")
async def watch_game(socket: WebSocket, game_id: str, caller: Asking) -> None:
    member = await run_in_threadpool(lambda: caller.member)
    with (
        caller.club.limits.socket(caller.address, member.id if member else None),
        caller.club.hub.watching(game_id) as watch,
        metrics.SOCKETS.track_inprogress(),
    ):
        await socket.accept()
        await _Feed(socket, caller, game_id, watch).run()


class _Feed:
    def __init__(self, socket: WebSocket, caller: Caller, game_id: str, watch: Watch) -> None:
        self._socket, self._caller, self._game_id, self._watch = socket, caller, game_id, watch
        self._tables = caller.club.tables
        self._shown: object = None
        self._shown_version = 0
        self._spoke_at = self._identified_at = monotonic()
        self._among_friends = self._hung_up = False

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        try:
            await self._push()
        except (NotAllowed, NotFound):
            await self._close(NOT_YOUR_GAME)
        except DATABASE_TROUBLE:
            await self._close(_TRY_AGAIN)
        except WebSocketDisconnect:
            pass
        finally:
            listening.cancel()
        if self._among_friends and (member := self._caller.member):
            with suppress(NotAllowed, NotFound, *DATABASE_TROUBLE):
                await run_in_threadpool(self._tables.see_off, self._game_id, member, _RELOAD_GRACE_SECONDS)

    async def _listen(self) -> None:
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            pass
        self._hung_up = True
        self._watch.wake()

    async def _push(self) -> None:
        attendance = await run_in_threadpool(self._look, doubted=False)
        await self._show(attendance)
        while True:
            news = await self._watch.wait(self._pause(attendance))
            if self._hung_up:
                return
            changed, doubted = self._watch.take(), monotonic() > self._identified_at + _IDENTITY_SECONDS
            if self._among_friends or doubted or (news and changed is None):
                attendance = await run_in_threadpool(self._look, doubted)
                await self._show(attendance)
            elif changed:
                await self._show(attendance := changed)
            if monotonic() >= self._spoke_at + _PING_SECONDS:
                await self._send('{"ping":true}')

    def _look(self, doubted: bool) -> Attendance:
        if doubted:
            self._caller, self._identified_at = Caller(self._socket), monotonic()
        return self._tables.look(self._game_id, self._caller.member)

    def _pause(self, attendance: Attendance) -> float:
        if not self._among_friends:
            return self._spoke_at + _PING_SECONDS - monotonic() + 0.01
        clock = attendance.countdown
        return min(_FRIENDS_LOOK_SECONDS, clock.ends_at - attendance.now + 0.01 if clock else _PING_SECONDS)

    async def _show(self, attendance: Attendance) -> None:
        table = attendance.sitting.table
        self._among_friends = table.setup.mode is Mode.FRIENDS
        self._watch.version = max(self._watch.version, table.version)
        view = view_for(attendance, self._caller.member)
        shown = (view.version, view.seats, attendance.countdown)
        if shown != self._shown and view.version >= self._shown_version:
            self._shown, self._shown_version = shown, view.version
            await self._send(view.model_dump_json())

    async def _send(self, text: str) -> None:
        if not self._hung_up:
            self._spoke_at = monotonic()
            await self._socket.send_text(text)

    async def _close(self, code: int) -> None:
        if not self._hung_up:
            with suppress(WebSocketDisconnect):
                await self._socket.close(code)
