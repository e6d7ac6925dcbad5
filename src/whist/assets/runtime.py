"""Building the runtime for offline play: Pyodide, its packages and our own Python, compiled and cached."""

import json
import shutil
import tarfile
import zipfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from whist.assets.downloads import (
    LICENCES,
    NUMPY,
    PINS,
    PURE_WHEELS,
    PYODIDE,
    Pin,
    Report,
    fetch,
    program,
    run,
)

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
_UNUSED_STDLIB = r"^(_pyrepl|pydoc_data|unittest|xmlrpc|wsgiref|sqlite3|dbm)/"
_UNUSED_NUMPY = (
    r"^(?!numpy/.*\.(py|so)$)|_tests\.|lapack_lite"
    r"|/(tests|testing|f2py|fft|ma|polynomial|char|rec|core|ctypeslib|_examples|_pyinstaller)/"
)
_ON_THE_DEVICE = ("rules", "players", "formats", "analysis", "club", "service", "device")
_HERE = Path(__file__).parent


def runtime(report: Report) -> dict[str, bytes]:
    """The runtime's files by name. They are built on first use, with Node.js. Raises WhistError."""
    cache = user_cache_path("whist-club", appauthor=False)
    cache.mkdir(parents=True, exist_ok=True)
    folder = _third_party_files(cache, report)
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return files | {"whist.zip": _own_package(cache, folder, report).read_bytes()}


def _third_party_files(cache: Path, report: Report) -> Path:
    recipe = b"".join((_HERE / name).read_bytes() for name in ("runtime.py", "downloads.py", "compile.mjs"))
    ready = cache / f"runtime-{sha256(recipe).hexdigest()[:16]}"
    if not ready.is_dir():
        files = {pin: fetch(pin, cache, report) for pin in PINS}
        with TemporaryDirectory(dir=cache) as temporary:
            (built := Path(temporary, "runtime")).mkdir()
            for name, served_as in _PYODIDE_FILES.items():
                (built / served_as).write_bytes(_member(files[PYODIDE], name))
            _write_licences(files, built / "licences")
            report("Compiling Python's library and NumPy for the browser")
            stdlib = built / "python_stdlib.zip"
            wheels = [(files[pin], built / f"{pin.name}.zip", "") for pin in PURE_WHEELS]
            numpy = files[NUMPY], built / "numpy.zip", _UNUSED_NUMPY
            _compile(built, (stdlib, stdlib, _UNUSED_STDLIB), numpy, *wheels)
            if not ready.is_dir():
                built.rename(ready)
    return ready


def _own_package(cache: Path, pyodide: Path, report: Report) -> Path:
    """A compiled archive of the packages that run on a device, with their data."""
    package = _HERE.parent
    inside = (path for layer in _ON_THE_DEVICE for path in sorted((package / layer).rglob("*")))
    with zipfile.ZipFile(source := BytesIO(), "w") as archive:
        for path in (package / "__init__.py", *inside):
            if path.is_file() and "__pycache__" not in path.parts:
                archive.writestr(
                    zipfile.ZipInfo(path.relative_to(package.parent).as_posix()), path.read_bytes()
                )
    ready = cache / f"whist-{sha256(pyodide.name.encode() + source.getvalue()).hexdigest()[:16]}.zip"
    if not ready.is_file():
        report("Compiling Whist Club for the browser")
        with TemporaryDirectory(dir=cache) as temporary:
            (built := Path(temporary, "whist.zip")).write_bytes(source.getvalue())
            _compile(pyodide, (built, built, ""))
            built.replace(ready)
    return ready


def _compile(pyodide: Path, *archives: tuple[Path, Path, str]) -> None:
    """Compile each archive from a source to a target, leaving out the files that match a pattern."""
    jobs = [{"source": str(source), "target": str(target), "skip": skip} for source, target, skip in archives]
    with TemporaryDirectory() as folder:
        # Node needs Pyodide's files under their own names.
        for name, served_as in _PYODIDE_FILES.items():
            shutil.copyfile(pyodide / served_as, Path(folder, name))
        script = str(shutil.copy(_HERE / "compile.mjs", folder))
        run([program("node"), script, json.dumps(jobs)], folder, "Node could not run Pyodide")


def _write_licences(files: dict[Pin, Path], folder: Path) -> None:
    folder.mkdir()
    for owner, name in _RUNTIME_LICENCES.items():
        text = json.loads(_member(files[LICENCES], f"licenses/{name}.json"))["licenseText"]
        (folder / f"{owner}.txt").write_bytes(text.encode())
    for pin in (NUMPY, *PURE_WHEELS):
        with zipfile.ZipFile(files[pin]) as wheel:
            metadata = (name for name in wheel.namelist() if ".dist-info/" in name)
            texts = [wheel.read(name) for name in metadata if "LICENSE" in name or "COPYING" in name]
        (folder / f"{pin.name}.txt").write_bytes(b"\n\n".join(texts))


def _member(package: Path, name: str) -> bytes:
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/{name}")
        assert member is not None
        return member.read()
