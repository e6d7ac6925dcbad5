"""Writing a site into a folder that may hold other things."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from whist import WhistError
from whist.assets.files import CONTENTS, SERVICE_WORKER

_RECORD = ".whist-site.json"
"""Lists the files that were written to the folder. No other file may be replaced or deleted."""


# Git may convert line ends, which would change the files after their hashes were taken.
_GIT_SETTINGS = dict.fromkeys(["static/.gitattributes", "runtime/.gitattributes"], b"* -text\n")


def check_folder(folder: Path, names: Iterable[str]) -> None:
    """Raise WhistError unless files of these names can be written without replacing someone else's."""
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not existing.is_dir():
        raise WhistError(f"{existing} is a file, not a folder")
    if not os.access(existing, os.W_OK):
        raise WhistError(f"{existing} cannot be written: check its permissions")
    earlier = _written_before(folder / _RECORD)
    for name in (*names, *_GIT_SETTINGS, CONTENTS):
        if name not in earlier and (folder / name).exists():
            raise WhistError(
                f"{folder / name} was not written by `whist site`: move it, or choose another folder"
            )


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the site. Raises WhistError, and writes nothing, if `check_folder` would."""
    check_folder(folder, files)
    record, files = folder / _RECORD, files | _GIT_SETTINGS
    earlier = _written_before(record)
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(sorted(earlier | files.keys())), encoding="utf-8")
    # The service worker is written last, because a change in it tells browsers that a release is ready.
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
