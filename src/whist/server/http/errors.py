"""Turns each kind of error into a status, and one sentence that is fit to show a player."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Response
from pydantic import BaseModel
from sqlalchemy.exc import IntegrityError
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import ClientDisconnect, HTTPConnection

from whist.rules.errors import WhistError
from whist.server.http.limits import TooMany
from whist.server.monitoring.log import log_database_error
from whist.service.ports import NoWorker
from whist.service.refusals import problem_of, sentence, status_of
from whist.store.database import DATABASE_ERRORS


class Problem(BaseModel):
    detail: str


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"detail": sentence(reason)}), status, headers, "application/json")


def too_large(most_bytes: int) -> Response:
    return refusal(
        413, f"the request is too large: the limit is {most_bytes:,} bytes", {"Connection": "close"}
    )


def handle_errors(app: FastAPI) -> None:
    for kind in (
        WhistError,
        TooMany,
        IntegrityError,
        ClientDisconnect,
        NoWorker,
        *DATABASE_ERRORS,
    ):
        app.add_exception_handler(kind, _answer)
    # The page takes a 500 without a sentence to be a proxy's, and so an outage.
    app.add_exception_handler(500, lambda *_: refusal(500, "something went wrong on the server"))
    app.add_exception_handler(413, lambda request, _: too_large(request.scope[MAX_BODY_SIZE_SCOPE_KEY]))


async def _answer(_: HTTPConnection, error: Exception) -> Response:
    match error:
        case WhistError():
            return Response(json.dumps(problem_of(error)), status_of(error), media_type="application/json")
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
    log_database_error(error)
    reason = "the server's disk is full" if _is_full(error) else "the server cannot use its database just now"
    return refusal(503, f"{reason}. Your game is safe: try again", {"Retry-After": "1"})


def _is_full(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    return (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"
    )
