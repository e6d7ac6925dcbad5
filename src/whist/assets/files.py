"""The files of one release, by their paths relative to the page."""

import json
import zlib
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Literal

from whist.service.routes import ROUTES, owner_of

Kind = Literal["club", "club-offline", "site"]

# Listed here because some systems' own tables give JavaScript as plain text, which browsers refuse to run.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".txt": "text/plain",
}
CONTENTS = "contents.json"
SERVICE_WORKER = "service-worker.js"

_WEB = Path(__file__).parents[1] / "web"
_BESIDE_THE_PAGE = ("index.html", "manifest.webmanifest", SERVICE_WORKER)
_PYTHON_STARTER = "static/client/device/worker/python.js"
_ROUTING = "static/client/device/routing.js"


def page_files(kind: Kind, runtime: dict[str, bytes] | None = None) -> dict[str, bytes]:
    """The page's files, with those of `runtime` if it is given.

    The service worker contains a hash of them all, which is how a browser notices a new release.
    """
    web = _read(_WEB)
    files = {name if name in _BESIDE_THE_PAGE else f"static/{name}": content for name, content in web.items()}
    files |= {f"runtime/{name}": content for name, content in (runtime or {}).items()}
    # On one line, so that Git's conversion of line ends cannot change its hash.
    files["manifest.webmanifest"] = json.dumps(json.loads(files["manifest.webmanifest"])).encode()

    def fill_in(name: str, placeholder: str, text: str) -> None:
        files[name] = files[name].replace(placeholder.encode(), text.encode())

    fill_in("index.html", 'data-edition="club"', f'data-edition="{kind}"')
    owners = {f"{route.method} {route.path}": owner_of(route) for route in ROUTES}
    fill_in(_ROUTING, "/* OWNERS */ {}", json.dumps(owners))
    fill_in(_PYTHON_STARTER, "/* HASHES */ {}", json.dumps(_hashes(runtime or {})))
    release = sha256(json.dumps(_hashes(files)).encode()).hexdigest()[:20]
    for name in (SERVICE_WORKER, _PYTHON_STARTER):
        fill_in(name, "__RELEASE__", release)
    if runtime:
        listed = {
            name: {"sha256": digest, "bytes": len(files[name]), "packed": len(zlib.compress(files[name]))}
            for name, digest in _hashes(files).items()
            if name != SERVICE_WORKER
        }
        files[CONTENTS] = json.dumps({"release": release, "files": listed}).encode()
    return files


def _hashes(files: dict[str, bytes]) -> dict[str, str]:
    return {name: b64encode(sha256(content).digest()).decode() for name, content in files.items()}


def _read(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix in TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
