"""Protection from DNS rebinding, for a server that only its own machine should reach.

A web page can point its own name at 127.0.0.1. Its requests then pass the check of origin, but their Host
header still has that name.
"""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from whist.server import network
from whist.server.http.errors import refusal

_REASON = "this server answers only to localhost and 127.0.0.1. To use another name, set WHIST_PUBLIC_URL"


class LoopbackHostsOnly:
    """Starlette's TrustedHostMiddleware would do the same, but its refusal cannot say what to set."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_allowed = scope["type"] == "lifespan" or network.names_loopback(
            Headers(scope=scope).get("host", "")
        )
        await (self._app if is_allowed else refusal(403, _REASON))(scope, receive, send)
