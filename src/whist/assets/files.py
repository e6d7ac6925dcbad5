"""The files of one release, by their paths relative to the page."""

import json
import zipfile
import zlib
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Literal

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

_PACKAGE = Path(__file__).parents[1]
_BESIDE_THE_PAGE = ("index.html", "manifest.webmanifest", SERVICE_WORKER)
_ON_THE_DEVICE = ("rules", "players", "formats", "analysis", "club", "service", "device")


def page_files(kind: Kind, runtime: Path | None = None) -> dict[str, bytes]:
    """The page's files, with those of `runtime` if it is given.

    The service worker contains a hash of them all, which is how a browser notices a new release.
    """
    web = _read(_PACKAGE / "web")
    files = {name if name in _BESIDE_THE_PAGE else f"static/{name}": content for name, content in web.items()}
    files["index.html"] = files["index.html"].replace(
        b'data-edition="club"', f'data-edition="{kind}"'.encode()
    )
    if runtime:
        files |= {f"runtime/{name}": content for name, content in _read(runtime).items()}
        files["runtime/whist.zip"] = _python()
    hashes = {name: b64encode(sha256(content).digest()).decode() for name, content in files.items()}
    release = sha256(json.dumps(hashes).encode()).hexdigest()[:20]
    for name in (SERVICE_WORKER, "static/client/device/worker/python.js"):
        files[name] = files[name].replace(b"__RELEASE__", release.encode())
        hashes[name] = b64encode(sha256(files[name]).digest()).decode()
    if runtime:
        listed = {
            name: {"sha256": hashes[name], "bytes": len(content), "packed": len(zlib.compress(content))}
            for name, content in files.items()
            if name != SERVICE_WORKER
        }
        files[CONTENTS] = json.dumps({"release": release, "files": listed}).encode()
    return files


def _read(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix in TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _python() -> bytes:
    """A zip file of the packages that run on a device, with their data."""
    inside = (path for layer in _ON_THE_DEVICE for path in sorted((_PACKAGE / layer).rglob("*")))
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for path in (_PACKAGE / "__init__.py", *inside):
            if path.is_file() and "__pycache__" not in path.parts:
                entry = zipfile.ZipInfo(path.relative_to(_PACKAGE.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
