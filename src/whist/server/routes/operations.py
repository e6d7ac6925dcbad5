"""The health check and the metrics, for a host's monitoring."""

import asyncio
from hmac import compare_digest

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import PlainTextResponse

from whist.club.errors import NotAllowed
from whist.server import network
from whist.server.monitoring import metrics
from whist.server.settings import Settings
from whist.store.constants import probe
from whist.store.database import Database

HEALTH_SECONDS = 3
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def routes(settings: Settings, database: Database) -> APIRouter:
    router = APIRouter(tags=["operations"])
    probing: asyncio.Future[None] | None = None

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the server can use its database, and 503 when it cannot."""
        # A frozen database never answers, so all requests share one probe, and each waits with a timeout.
        nonlocal probing
        if probing is None or probing.done():
            probing = asyncio.ensure_future(to_thread.run_sync(probe, database, limiter=CapacityLimiter(1)))
        try:
            await asyncio.wait_for(asyncio.shield(probing), HEALTH_SECONDS)
        except TimeoutError:
            raise HTTPException(503, "The database is not answering.") from None
        return {"status": "ready"}

    @router.get("/metrics", response_class=PlainTextResponse)
    def get_metrics(request: Request) -> PlainTextResponse:
        """Prometheus metrics. They need the host's token, unless the request is plainly local."""
        if not _may_monitor(settings, request):
            raise NotAllowed(
                "metrics are for the host: set WHIST_METRICS_TOKEN, and send it as a bearer token"
            )
        return PlainTextResponse(metrics.exposition(), media_type="text/plain; version=0.0.4")

    return router


def _may_monitor(settings: Settings, request: Request) -> bool:
    if settings.metrics_token is None:
        return settings.public_url is None and _is_direct_and_local(request)
    offered = request.headers.get("authorization", "")
    return compare_digest(offered.encode(), f"Bearer {settings.metrics_token.get_secret_value()}".encode())


def _is_direct_and_local(request: Request) -> bool:
    """A proxy on this machine also connects from loopback, so look for every sign of one."""
    is_local = request.client is not None and network.is_loopback(request.client.host)
    has_proxy_header = any(name.startswith(_PROXY_HEADERS) for name in request.headers)
    # With no other setting, nginx adds no header and rewrites Host, but forwards over HTTP/1.0.
    is_proxied = has_proxy_header or request.scope["http_version"] == "1.0"
    return is_local and not is_proxied and network.names_loopback(request.headers.get("host", ""))
