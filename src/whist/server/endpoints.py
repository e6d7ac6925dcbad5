"""Serving a declared route over HTTP: read the request, choose a thread, and write the answer."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from anyio import to_thread
from pydantic import TypeAdapter
from starlette import routing
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from whist.rules.errors import WhistError
from whist.server.club import ServerClub
from whist.server.http import limits
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.routes.router import Download, JsonText, Route, Work

_JSON = "application/json"
_serializer: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def endpoint(route: Route, club: ServerClub) -> routing.Route:
    async def serve(request: Request) -> Response:
        request.scope["route"] = route  # The metrics and the log name a request by its route.
        expected_player = request.query_params.get("player") if route.checks_player else None
        caller = HttpCaller(request, expected_player)
        if not route.takes_file:
            return await answer(request, caller, await request.body())
        # Checked before the upload, so that a file is never read only to be refused.
        await to_thread.run_sync(caller.get_or_create, rates.IMPORTS)
        with caller.holding(limits.UPLOADS):
            return await answer(request, caller, await _upload(request))

    async def answer(request: Request, caller: HttpCaller, content: bytes) -> Response:
        arguments = route.parse({**request.query_params, **request.path_params}, content)
        return _response(route, await _run(route, club, partial(route.handler, club, caller, **arguments)))

    return routing.Route(route.path, serve, methods=[route.method])


async def _run(route: Route, club: ServerClub, call: partial[object]) -> object:
    if route.if_slow:
        answer = await club.threads.run_with_timeout(call, limits.SLOW_ANSWER_SECONDS)
        return answer or await to_thread.run_sync(partial(call, body=route.if_slow(call.keywords["body"])))
    match route.work:
        case Work.QUICK_STORAGE:
            return await club.threads.run_inline_if_free(call)
        case Work.EXECUTOR:
            return await club.threads.run_waiting_for_worker(call)
        case Work.STORAGE:
            return await to_thread.run_sync(call)


async def _upload(request: Request) -> bytes:
    try:
        return await asyncio.wait_for(request.body(), limits.UPLOAD_SECONDS)
    except TimeoutError:
        raise WhistError(f"the file did not arrive within {limits.UPLOAD_SECONDS // 60} minutes") from None


def _response(route: Route, answer: object) -> Response:
    match answer:
        case None:
            return Response(status_code=204)
        case JsonText():
            return Response(answer, media_type=_JSON)
        case Download(file_name, content, media_type):
            kind = Response if isinstance(content, str) else StreamingResponse
            return kind(content, 200, {"Content-Disposition": _attachment(file_name)}, media_type)
    return Response(_serializer(route.signature.return_annotation).dump_json(answer), media_type=_JSON)


def _attachment(file_name: str) -> str:
    """A name that is not plain ASCII is percent-encoded, so a user's text cannot break out of the header."""
    encoded = quote(file_name, safe="")
    return f'attachment; filename="{encoded}"' + (
        f"; filename*=UTF-8''{encoded}" if encoded != file_name else ""
    )
