"""Turns every refusal into a status and one sentence fit to show a player."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from sqlalchemy.exc import IntegrityError
from starlette.requests import ClientDisconnect, HTTPConnection

from whist.rules.errors import WhistError
from whist.server.http.limits import TooMany
from whist.server.monitoring.log import log_database_trouble
from whist.service.ports import NoWorker
from whist.service.refusals import sentence, status_of
from whist.store.database import TROUBLE


class Problem(BaseModel):
    detail: str


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None, **more: str) -> Response:
    return Response(json.dumps({"detail": sentence(reason), **more}), status, headers, "application/json")


def handle_errors(app: FastAPI) -> None:
    for kind in (
        WhistError,
        RequestValidationError,
        TooMany,
        IntegrityError,
        ClientDisconnect,
        NoWorker,
        *TROUBLE,
    ):
        app.add_exception_handler(kind, _answer)


async def _answer(_: HTTPConnection, error: Exception) -> Response:
    match error:
        case WhistError():
            return refusal(status_of(error), str(error))
        case RequestValidationError():
            return _first_fault(error)
        case TooMany():
            return refusal(429, str(error), {"Retry-After": str(error.seconds)})
        case IntegrityError():
            return refusal(409, "that player or table has just been deleted, so nothing was changed")
        case ClientDisconnect():
            return refusal(400, "the request was broken off")
        case NoWorker():
            return refusal(
                503, "the server could not work that out just now: try again", {"Retry-After": "1"}
            )
    log_database_trouble(error)
    reason = "the server's disk is full" if _is_full(error) else "the server cannot use its database just now"
    return refusal(503, f"{reason}. Your game is safe: try again", {"Retry-After": "1"})


def _is_full(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    return (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"
    )


def _first_fault(error: RequestValidationError) -> Response:
    """The sentence is for a player who followed a broken link, and `field` and `fault` for programs."""
    fault = error.errors()[0]
    place = fault["loc"][1:] or fault["loc"]
    name = next((part for part in reversed(place) if isinstance(part, str)), "body")[:60].replace("_", " ")
    match fault["type"]:
        case "json_invalid":
            reason = "the request's body is not valid JSON"
        case "dataclass_type" if place == ("body",):
            reason = "the request's body must be a JSON object, with the content type application/json"
        case "missing":
            reason = f"the {name} is missing"
        case "unexpected_keyword_argument":
            reason = f"“{name}” is not something that can be asked for here"
        case _:
            choices = fault.get("ctx", {}).get("expected", "").replace("'", "")
            reason = f"the {name} must be {choices}" if choices else f"that is not a valid {name}"
    return refusal(422, reason, field=".".join(map(str, place))[:60], fault=fault["msg"])
