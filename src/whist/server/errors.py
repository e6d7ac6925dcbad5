"""Turns every refusal into a status and one sentence fit to show a player."""

import json
import logging
from collections.abc import Mapping
from functools import lru_cache
from time import monotonic

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.requests import HTTPConnection

from whist.club.errors import Conflict, NotAllowed, NotFound
from whist.rules.errors import WhistError
from whist.server.limits import TooMany

DATABASE_TROUBLE = (OperationalError, InterfaceError, PoolTimeout)
"""The database is down, busy or full. Nothing is half written, and the request can be repeated."""

_STATUSES = {NotFound: 404, NotAllowed: 403, Conflict: 409}
_QUIET_SECONDS = 10
_log = logging.getLogger(__name__)


class Problem(BaseModel):
    detail: str


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Response:
    sentence = reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "?")) else ".")
    return Response(json.dumps({"detail": sentence}), status, headers, "application/json")


def log_database_trouble(error: Exception) -> None:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    _log_once(cause, int(monotonic() // _QUIET_SECONDS))


@lru_cache(maxsize=16)
def _log_once(cause: str, _period: int) -> None:
    """Every request fails while the database is down, and one line says as much as thousands."""
    _log.error("the database failed", extra={"facts": {"cause": cause}})


def handle_errors(app: FastAPI) -> None:
    for kind in (WhistError, RequestValidationError, TooMany, *DATABASE_TROUBLE):
        app.add_exception_handler(kind, _answer)


async def _answer(_: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, WhistError):
        status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
        return refusal(status, str(error))
    if isinstance(error, RequestValidationError):
        return refusal(422, _first_fault(error))
    if isinstance(error, TooMany):
        return refusal(429, str(error), {"Retry-After": str(error.seconds)})
    log_database_trouble(error)
    reason = "the server's disk is full" if _is_full(error) else "the server cannot use its database just now"
    return refusal(503, f"{reason}. Your game is safe: try again", {"Retry-After": "1"})


def _is_full(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    return (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"
    )


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "the request's body is not valid JSON"
    if fault["loc"] == ("body",) and fault["type"] == "model_attributes_type":
        return "the request's body must be a JSON object, with the content type application/json"
    place = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
    return f"bad {place[:60]}: {fault['msg'].removeprefix('Value error, ')}"
