"""The page's files. Browsers check each on every visit, so a new release is never stuck behind a cache."""

import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from whist.club.errors import NotFound

router = APIRouter(include_in_schema=False)

_WEB = Path(__file__).resolve().parents[2] / "web"
# Named here because some systems' own tables call JavaScript plain text, which browsers then refuse.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_READING = ["GET", "HEAD"]


class _Content(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str

    @staticmethod
    def of(plain: bytes) -> "_Content":
        return _Content(plain, gzip.compress(plain, mtime=0), sha256(plain).hexdigest()[:20])


@router.api_route("/", methods=_READING)
async def page(request: Request) -> Response:
    return await static("index.html", request)


@router.api_route("/manifest.webmanifest", methods=_READING)
async def manifest(request: Request) -> Response:
    return await static("manifest.webmanifest", request)


@router.api_route("/service-worker.js", methods=_READING)
def service_worker(request: Request) -> Response:
    """Its text changes whenever any file does, which is how a browser learns of a new release."""
    release = sha256("".join(_content(name).tag for name in _files()).encode()).hexdigest()[:20]
    script = _content("service-worker.js").plain.replace(b"__RELEASE__", release.encode())
    return _send(_Content.of(script), _TYPES[".js"], request)


@router.api_route("/static/{name:path}", methods=_READING)
async def static(name: str, request: Request) -> Response:
    if name not in _files():
        raise NotFound("there is no such file")
    return _send(_content(name), _TYPES[_files()[name].suffix], request)


@lru_cache(maxsize=1)
def _files() -> dict[str, Path]:
    """Every file that can be served. A name from outside is only ever looked up here."""
    return {
        path.relative_to(_WEB).as_posix(): path for path in sorted(_WEB.rglob("*")) if path.suffix in _TYPES
    }


def _content(name: str) -> _Content:
    path = _files()[name]
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1024)
def _read(path: Path, changed_at: int) -> _Content:
    return _Content.of(path.read_bytes())


def _send(content: _Content, media_type: str, request: Request) -> Response:
    headers = {"ETag": f'W/"{content.tag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if content.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(content.packed) < len(content.plain):
        return Response(content.packed, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)
    return Response(content.plain, headers=headers, media_type=media_type)
