"""The web application: every route, behind the guard."""

import time
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from whist.assets.files import page_files
from whist.assets.runtime import runtime
from whist.server.club import ServerClub
from whist.server.endpoints import endpoint
from whist.server.http.errors import handle_errors
from whist.server.http.guard import Guard
from whist.server.http.openapi import described
from whist.server.routes import (
    circles,
    daily,
    drives,
    friends,
    history,
    members,
    operations,
    page,
    real_cards,
    sign_in,
    sync,
)
from whist.server.settings import Settings
from whist.service import routes
from whist.service.ports import Clock, Randomness
from whist.store.opening import open_database

ROUTES = routes.ROUTES + [
    route
    for feature in (friends, drives, real_cards, circles, daily, history, members, sign_in, sync)
    for route in feature.router.routes
]


def create_app(settings: Settings, clock: Clock = time.time, randomness: Randomness | None = None) -> FastAPI:
    """Raises WhistError if the database or the offline runtime cannot be opened."""
    files = page_files("club-offline", runtime(print)) if settings.offline else page_files("club")
    club = ServerClub(settings, open_database(settings.database), clock, randomness or Randomness())
    monitoring = operations.routes(settings, club.database).routes
    app = FastAPI(
        lifespan=lambda _: club.running(),
        # The interactive pages load from another origin, which the page's policy forbids.
        docs_url=None,
        redoc_url=None,
        # The metrics are Prometheus's, and FastAPI would look for OpenTelemetry on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.router.routes += [endpoint(route, club) for route in ROUTES]
    app.router.routes += [
        *club.sockets.routes().routes,
        *club.feeds.routes().routes,
        *monitoring,
        *page.routes(files).routes,
    ]
    app.state.club, app.state.authentication = club, club.authentication
    app.add_middleware(Guard, public_url=settings.public_url)
    handle_errors(app)

    @cache
    def openapi() -> dict[str, Any]:
        every_route = [*described(ROUTES).routes, *monitoring]
        return get_openapi(title="Whist Club", version=version("whist-club"), routes=every_route)

    app.openapi = openapi  # type: ignore[method-assign]
    return app
