"""The OpenAPI description. FastAPI writes it from the routes' signatures, when it is first asked for."""

from collections.abc import Iterable
from inspect import Parameter
from typing import Any

from fastapi import APIRouter, Response

from whist.server.http.errors import Problem
from whist.service.routes.router import Download, Route

_PLAYER = Parameter("player", Parameter.KEYWORD_ONLY, default=None, annotation=str | None)
_ANY_FILE = {"application/octet-stream": {"schema": {"type": "string"}}}


def described(routes: Iterable[Route]) -> APIRouter:
    """A router that is only for describing. `whist.server.endpoints` is what serves the routes."""
    router = APIRouter(responses={"4XX": {"model": Problem}, 503: {"model": Problem}})
    for route in routes:
        router.add_api_route(
            route.path,
            _with_parameters_of(route),
            methods=[route.method],
            name=route.handler.__name__,
            tags=[route.feature],
            description=route.handler.__doc__,
            openapi_extra={"requestBody": {"content": _ANY_FILE}} if route.takes_file else None,
            **_answer_of(route),
        )
    return router


def _with_parameters_of(route: Route) -> Any:
    def stand_in() -> None: ...

    parameters = [each for each in route.signature.parameters.values() if each.annotation is not bytes]
    signature = route.signature.replace(parameters=parameters + [_PLAYER] * route.checks_player)
    vars(stand_in)["__signature__"] = signature
    return stand_in


def _answer_of(route: Route) -> dict[str, Any]:
    answer = route.answer_type or route.signature.return_annotation
    if answer is Download:
        return {
            "response_model": None,
            "response_class": Response,
            "responses": {200: {"content": _ANY_FILE}},
        }
    return {"response_model": answer, "status_code": 200 if answer else 204}
