"""The application: the routes, behind the guard, over one process's services."""

import time
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules

from fastapi import FastAPI

from whist.server import routes
from whist.server.errors import Problem, handle_errors
from whist.server.guard import Guard
from whist.server.services import Services
from whist.server.settings import Settings
from whist.store.opening import open_database


def create_app(settings: Settings, clock: Callable[[], float] = time.time) -> FastAPI:
    """Raises UnusableDatabase."""
    club = Services(settings, open_database(settings.database), clock)
    app = FastAPI(
        title="Whist Club",
        version=version("whist-club"),
        lifespan=lambda _: club.running(),
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        # The interactive pages load from another origin, which the page's policy forbids.
        docs_url=None,
        redoc_url=None,
        # The guard refuses other sites by their Origin, so a script need not label its JSON.
        strict_content_type=False,
    )
    app.state.club = club
    app.add_middleware(Guard, public_url=settings.public_url)
    handle_errors(app)
    # Routes are tried in order, and nearly every request is for a game.
    for module in sorted(iter_modules(routes.__path__), key=lambda module: module.name != "games"):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    return app
