"""What a host's monitoring asks for."""

import asyncio
from hmac import compare_digest

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import PlainTextResponse

from whist.club.errors import NotAllowed
from whist.server.http import network
from whist.server.monitoring import metrics
from whist.server.settings import Settings
from whist.store.constants import probe
from whist.store.database import Database

HEALTH_SECONDS = 3


def routes(settings: Settings, database: Database) -> APIRouter:
    router = APIRouter(tags=["operations"])
    probing: asyncio.Future[None] | None = None

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the server can use its database, and 503 when it cannot."""
        # A frozen database never answers, so all who ask share one thread, and none waits long for it.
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
        """Prometheus metrics, for the bearer of the host's token, or with none set, for this machine."""
        if not _may_monitor(settings, request):
            raise NotAllowed("metrics are for the host")
        return PlainTextResponse(metrics.exposition(), media_type="text/plain; version=0.0.4")

    return router


def _may_monitor(settings: Settings, request: Request) -> bool:
    if settings.metrics_token is None:
        local = request.client is not None and network.is_loopback(request.client.host)
        return local and "x-forwarded-for" not in request.headers
    offered = request.headers.get("authorization", "")
    return compare_digest(offered.encode(), f"Bearer {settings.metrics_token.get_secret_value()}".encode())
