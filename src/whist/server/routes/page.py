"""The page's files. Browsers check each on every visit, so a new release is never stuck behind a cache."""

import asyncio
import gzip
from functools import cache
from hashlib import sha256
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from whist.assets.files import CONTENTS, SERVICE_WORKER, TYPES
from whist.club.errors import NotFound
from whist.server.http.guard import POLICY

_READING = ["GET", "HEAD"]
_PACKED_AT_ONCE_BYTES = 200_000


def routes(files: dict[str, bytes]) -> APIRouter:
    """Routes for `files`.

    A requested name is only ever a key of that dictionary, and never a path on disk.
    """
    router = APIRouter(include_in_schema=False)

    @cache
    def prepared(name: str) -> tuple[str, bytes]:
        return sha256(files[name]).hexdigest()[:20], gzip.compress(files[name], 6, mtime=0)

    async def send(request: Request) -> Response:
        name = request.scope["path"].removeprefix("/") or "index.html"
        if name not in files:
            raise NotFound("there is no such file")
        is_small = len(files[name]) < _PACKED_AT_ONCE_BYTES
        tag, packed = prepared(name) if is_small else await asyncio.to_thread(prepared, name)
        headers = {"ETag": f'W/"{tag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if name.startswith("static/client/device/worker/"):
            # Only the worker may compile WebAssembly, so it gets a security policy of its own.
            headers["Content-Security-Policy"] = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
        elif name.startswith("static/") and name.endswith((".js", ".css")):
            # The page's policy governs these files. Repeating it on each would add 15 kB to the first hand.
            headers["Content-Security-Policy"] = "default-src 'none'"
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        media_type = TYPES[PurePosixPath(name).suffix]
        if "gzip" in request.headers.get("accept-encoding", "") and len(packed) < len(files[name]):
            return Response(packed, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)
        return Response(files[name], headers=headers, media_type=media_type)

    for path in (
        "",
        "manifest.webmanifest",
        SERVICE_WORKER,
        CONTENTS,
        "static/{name:path}",
        "runtime/{name:path}",
    ):
        router.add_api_route(f"/{path}", send, methods=_READING)
    return router
