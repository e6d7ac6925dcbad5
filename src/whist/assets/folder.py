"""Writing a site into a folder that may hold other things."""

import json
from pathlib import Path

from whist import WhistError
from whist.assets.files import CONTENTS, SERVICE_WORKER

_RECORD = ".whist-site.json"
"""Lists the files that were written to the folder. No other file may be replaced or deleted."""


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise WhistError(f"{folder} is a file, not a folder")


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the site. Raises WhistError, and writes nothing, if that would replace someone else's file."""
    record = folder / _RECORD
    earlier = _written_before(record)
    if strangers := [name for name in files if name not in earlier and (folder / name).exists()]:
        raise WhistError(
            f"{folder / strangers[0]} was not written by `whist site`: move it, or choose another folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(sorted(earlier | files.keys())), encoding="utf-8")
    # The service worker is written last, because browsers take a change in it to mean that a release is
    # ready.
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == CONTENTS)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier - files.keys():
        if (old := folder / name).resolve().is_relative_to(folder.resolve()):
            old.unlink(missing_ok=True)
    record.write_text(json.dumps(sorted(files)), encoding="utf-8")


def _written_before(record: Path) -> set[str]:
    try:
        return set(map(str, json.loads(record.read_bytes()))) if record.exists() else set()
    except (TypeError, ValueError):
        raise WhistError(f"{record} is damaged: write the site to a new folder") from None
