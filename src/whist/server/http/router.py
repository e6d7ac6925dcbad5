"""What the API's routes have in common."""

from fastapi import APIRouter
from pydantic import TypeAdapter

from whist.server.http.errors import Problem
from whist.service.competition.view import DriveView
from whist.service.play.view import GameView

# Pydantic would work out a view's schema again for each route that returns it, which is half of a start.
for _view in (GameView, DriveView):
    _view.__pydantic_core_schema__ = TypeAdapter(_view).core_schema  # type: ignore[union-attr]


def api_router(tag: str, prefix: str = "") -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        # The guard refuses other sites by their Origin, so a script need not label its JSON.
        strict_content_type=False,
    )
