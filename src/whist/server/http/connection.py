"""Limits of size and time on a request that is still arriving, before any route sees it."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from whist.server.http.limits import HEAD_BYTES, LARGER_BODIES, SILENT_SECONDS

# Twice the largest body leaves room for the framing of chunks.
_REQUEST_BYTES = 2 * max(LARGER_BODIES.values())


class LimitedHttpProtocol(HttpToolsProtocol):
    """A request's head must come whole in `SILENT_SECONDS`, and its body may pause for no longer."""

    _timer: asyncio.TimerHandle | None = None
    _size = 0
    _in_head = True
    _expects_data = True

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if self.client:
            # On `--host ::` an IPv4 client has an IPv6-mapped address, which would match no trusted proxy.
            self.client = self.client[0].removeprefix("::ffff:"), self.client[1]
        self._update_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expects_data = False
        self._update_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            room = (HEAD_BYTES if self._in_head else _REQUEST_BYTES) - self._size
            if room <= 0:
                self.send_400_response(f"The request is too large: headers may have {HEAD_BYTES:,} bytes.")
                break
            self._size, self._expects_data = self._size + min(room, len(data)), True
            super().data_received(data[:room])
            data = data[room:]
        self._update_timer()

    def on_headers_complete(self) -> None:
        self._in_head = False
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._size, self._in_head, self._expects_data = 0, True, False
        self._update_timer()
        super().on_message_complete()

    def on_message_begin(self) -> None:
        self._expects_data = True
        super().on_message_begin()

    def _update_timer(self) -> None:
        if self._timer and not (self._expects_data and self._in_head):
            self._timer.cancel()
            self._timer = None
        if self._expects_data and self._timer is None:
            self._timer = self.loop.call_later(SILENT_SECONDS, self.transport.abort)
