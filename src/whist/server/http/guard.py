"""Middleware for every request: checks of origin and size, security headers, metrics and logging."""

import logging
from time import perf_counter
from urllib.parse import urlsplit

from fastapi import Response
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whist.server.http.errors import refusal, too_large
from whist.server.http.limits import BODY_BYTES, LARGER_BODIES
from whist.server.monitoring import metrics

SET_COOKIE = "whist.set_cookie"
"""The key under which a route leaves a cookie in the scope, so that even a refusal carries it."""

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_SAFETY_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_LONGEST_HOST = 260
_METHODS = {"GET", "HEAD", "POST", "PUT", "DELETE"}
_log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_origin = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "websocket" and self._is_foreign(_headers(scope)):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status, most = perf_counter(), 500, LARGER_BODIES.get(scope["path"], BODY_BYTES)

        async def send_safely(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_added_headers(scope, message["headers"])]
            await send(message)

        try:
            answer = self._refusal(_headers(scope), most) or RequestBodyLimitMiddleware(self._app, most)
            await answer(scope, receive, send_safely)
        finally:
            _record_request(scope, status, perf_counter() - started)

    def _refusal(self, headers: dict[bytes, bytes], most: int) -> Response | None:
        if self._is_foreign(headers):
            return refusal(403, "requests from other sites are refused")
        if len(headers.get(b"host", b"")) > _LONGEST_HOST:
            return refusal(400, "the Host header is longer than any host's name")
        if int(headers.get(b"content-length", 0)) > most:
            # Starlette's middleware would refuse it too, but without saying what the limit is.
            return too_large(most)
        return None

    def _is_foreign(self, headers: dict[bytes, bytes]) -> bool:
        if b"origin" not in headers:
            return False
        origin, host = (headers.get(name, b"?").decode("latin-1").lower() for name in (b"origin", b"host"))
        try:
            return origin != self._public_origin and urlsplit(origin).netloc != host
        except ValueError:
            return True


def _headers(scope: Scope) -> dict[bytes, bytes]:
    """The request's headers. If one is repeated, the first counts."""
    return dict(reversed(scope["headers"]))


def _added_headers(scope: Scope, own: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given = {name for name, _ in own}
    added = [header for header in _SAFETY_HEADERS if header[0] not in given]
    if SET_COOKIE in scope:
        added.append((b"set-cookie", scope[SET_COOKIE].encode()))
    return added


def _record_request(scope: Scope, status: int, seconds: float) -> None:
    route = getattr(scope.get("route"), "path", "none")
    method = scope["method"] if scope["method"] in _METHODS else "other"
    count, timing = metrics.of_requests(method, route, status)
    count.inc()
    timing.observe(seconds)
    if _log.isEnabledFor(logging.DEBUG):
        facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        _log.debug("request", extra={"facts": facts})
