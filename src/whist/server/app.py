"""The application: the routes, behind the guard, over one process's parts."""

import time
from importlib.metadata import version

from fastapi import FastAPI

from whist.edition.files import edition
from whist.edition.runtime import runtime
from whist.server.host import Host
from whist.server.http.errors import handle_errors
from whist.server.http.guard import Guard
from whist.server.routes import (
    circles,
    coach,
    daily,
    drives,
    friends,
    games,
    learning,
    members,
    operations,
    page,
    past,
)
from whist.server.settings import Settings
from whist.service.ports import Chance, Clock
from whist.store.opening import open_database


def create_app(settings: Settings, clock: Clock = time.time, chance: Chance | None = None) -> FastAPI:
    """Raises WhistError."""
    files = edition("club-offline", runtime(print)) if settings.offline else edition("club")
    host = Host(settings, open_database(settings.database), clock, chance or Chance())
    app = FastAPI(
        title="Whist Club",
        version=version("whist-club"),
        lifespan=lambda _: host.running(),
        # The interactive pages load from another origin, which the page's policy forbids.
        docs_url=None,
        redoc_url=None,
        # The metrics are Prometheus's, and FastAPI would look for OpenTelemetry on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.host, app.state.door = host, host.door
    app.add_middleware(Guard, public_url=settings.public_url)
    handle_errors(app)
    club = host.club
    # Routes are tried in order, and nearly every request is for a game.
    for router in (
        games.routes(club.games, host.drives, host.accounts, host.threads),
        host.sockets.routes(),
        friends.routes(host.friends, host.drives, host.circles),
        drives.routes(host.drives, host.circles),
        circles.routes(host.circles),
        coach.routes(club.hints, club.reviews, host.thinking, host.threads),
        daily.routes(club.dailies, host.boards, host.circles),
        past.routes(club.past, host.links, host.carrying),
        learning.routes(club.overview, club.lessons, club.puzzles, club.marks),
        members.routes(host.accounts, club.records),
        operations.routes(settings, host.database),
        page.routes(files),
    ):
        # `include_router` would build each route a second time, and match each request twice.
        app.router.routes.extend(router.routes)
    return app
