"""What a host's monitoring asks for."""

from hmac import compare_digest

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from whist.club.errors import NotAllowed
from whist.server import metrics, network
from whist.server.identity import Asking, Caller
from whist.store import games

router = APIRouter(tags=["operations"])


@router.get("/healthz")
def health(caller: Asking) -> dict[str, str]:
    """200 when the server can use its database, and 503 when it cannot."""
    with caller.club.database.read() as connection:
        games.with_code(connection, "")
    return {"status": "ready"}


@router.get("/metrics", response_class=PlainTextResponse)
def get_metrics(caller: Asking) -> PlainTextResponse:
    """Prometheus metrics, for the bearer of the host's token, or without one for the server's own machine."""
    if not _may_monitor(caller):
        raise NotAllowed("metrics are for the host")
    return PlainTextResponse(metrics.exposition(), media_type="text/plain; version=0.0.4")


def _may_monitor(caller: Caller) -> bool:
    token, request = caller.club.settings.metrics_token, caller.request
    if token is None:
        local = request.client is not None and network.is_loopback(request.client.host)
        return local and "x-forwarded-for" not in request.headers
    offered = request.headers.get("authorization", "")
    return compare_digest(offered.encode(), f"Bearer {token.get_secret_value()}".encode())
