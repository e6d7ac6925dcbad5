"""Pyodide and the wheels that run on a device: fetched through npm and pip, checked by hash, and cached."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from whist import WhistError

Report = Callable[[str], object]


class Pin(NamedTuple):
    package: str
    file: str
    sha256: str


PYODIDE = Pin(
    "pyodide@314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
LICENCES = Pin(
    "spdx-license-list@6.12.0",
    "spdx-license-list-6.12.0.tgz",
    "54cc8d13086187333ca1457c8edaa06d9a412144f076aa7f7c1b59c4f3b0a1ef",
)
NUMPY = Pin(
    "numpy==2.6.0rc1",
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)
CHARSETS = Pin(
    "charset-normalizer==3.5.3",
    "charset_normalizer-3.5.3-py3-none-any.whl",
    "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
)
DACITE = Pin(
    "dacite==1.9.3",
    "dacite-1.9.3-py3-none-any.whl",
    "709a5ce19b3e888ddc488aa07c3cb6c9829197645e5ecd4e517a7cc1d9f40529",
)
OPENSKILL = Pin(
    "openskill==6.2.0",
    "openskill-6.2.0-py3-none-any.whl",
    "7c9cf8447181a5402793afe9230058ae1091ceb7fc0364b9ab3eb51e9eac1ac9",
)
_PURE_WHEELS = (CHARSETS, DACITE, OPENSKILL)
PINS = (PYODIDE, LICENCES, NUMPY, *_PURE_WHEELS)

# Many hosts give the right type only to scripts that end in .js.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}
# Pyodide's package holds no licence of its own: these are Pyodide's, CPython's and Emscripten's.
_RUNTIME_LICENCES = {"pyodide": "MPL-2.0", "python": "Python-2.0.1", "emscripten": "MIT"}
_HERE = Path(__file__).parent


def runtime(report: Report) -> Path:
    """The folder of the runtime's files, which is made on first use. Raises WhistError."""
    cache = user_cache_path("whist-club", appauthor=False)
    recipe = sha256(b"".join((_HERE / name).read_bytes() for name in ("runtime.py", "compile_numpy.mjs")))
    ready = cache / f"runtime-{recipe.hexdigest()[:16]}"
    if not ready.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as aside:
            built = _build({pin: _fetched(pin, cache, report) for pin in PINS}, Path(aside), report)
            if not ready.is_dir():
                built.rename(ready)
    return ready


def _fetched(pin: Pin, cache: Path, report: Report) -> Path:
    file = cache / pin.file
    if not (file.is_file() and sha256(file.read_bytes()).hexdigest() == pin.sha256):
        report(f"Fetching {pin.package}")
        with TemporaryDirectory(dir=cache) as folder:
            if pin.file.endswith(".whl"):
                target = ["--python-version=3.14", f"--platform={Path(pin.file).stem.rpartition('-')[2]}"]
                pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *target]
                _run([*pip, pin.package], folder, f"pip could not fetch {pin.package}")
            else:
                _run([_program("npm"), "pack", pin.package], folder, f"npm could not fetch {pin.package}")
            fetched = Path(folder, pin.file)
            if not fetched.is_file() or sha256(fetched.read_bytes()).hexdigest() != pin.sha256:
                raise WhistError(f"the download of {pin.package} is not the file that this release pins")
            fetched.replace(file)
    return file


def _build(files: dict[Pin, Path], aside: Path, report: Report) -> Path:
    built, licences = aside / "runtime", aside / "runtime/licences"
    licences.mkdir(parents=True)
    for name, served_as in _PYODIDE_FILES.items():
        (built / served_as).write_bytes(content := _member(files[PYODIDE], name))
        (aside / name).write_bytes(content)
    for owner, name in _RUNTIME_LICENCES.items():
        text = json.loads(_member(files[LICENCES], f"licenses/{name}.json"))["licenseText"]
        (licences / f"{owner}.txt").write_text(text, encoding="utf-8")
    for pin in (NUMPY, *_PURE_WHEELS):
        with zipfile.ZipFile(files[pin]) as wheel:
            names = [
                name
                for name in wheel.namelist()
                if ".dist-info/" in name and ("LICENSE" in name or "COPYING" in name)
            ]
            (licences / f"{pin.file.partition('-')[0]}.txt").write_bytes(b"\n\n".join(map(wheel.read, names)))
    for pin in _PURE_WHEELS:
        shutil.copyfile(files[pin], built / f"{pin.file.partition('-')[0]}.zip")
    report("Compiling NumPy for the browser")
    compiler = str(shutil.copy(_HERE / "compile_numpy.mjs", aside))
    _run(
        [_program("node"), compiler, str(files[NUMPY]), str(built / "numpy.zip")],
        aside,
        "Node could not run Pyodide",
    )
    return built


def _member(package: Path, name: str) -> bytes:
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/{name}")
        assert member is not None
        return member.read()


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise WhistError(
        f"{name} was not found. Offline play is built once with Node.js 20 or later: install it first"
    )


def _run(command: list[str], folder: str | Path, failure: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        complaint = next(
            (line for line in done.stderr.splitlines() if "error" in line.lower()), "no reason given"
        )
        raise WhistError(f"{failure}: {complaint[:300]}")
