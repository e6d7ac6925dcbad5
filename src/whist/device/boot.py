"""The entry point under Pyodide. Its imports go into the memory snapshot, so it must not import NumPy."""

import random
import sys
import zipfile
from pathlib import Path

from whist.analysis.lessons.course import course
from whist.analysis.puzzles.puzzle import shipped
from whist.device.device import Device

_PACKAGES = Path(__file__).parents[2]


class _NumpyOnDemand:
    """Unpacks NumPy when it is first imported. A game against Easy or Medium never waits for it."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "numpy" and not (_PACKAGES / name).exists():
            with zipfile.ZipFile("/numpy.zip") as archive:
                archive.extractall(_PACKAGES)
            sys.path_importer_cache.pop(str(_PACKAGES), None)


def open_device(records: str, player: str) -> Device:
    # Reseeded, because a memory snapshot would otherwise give every start the same random state.
    random.seed()
    return Device(records, player)


sys.meta_path.insert(0, _NumpyOnDemand())
# Home asks for these at every visit, so they are read once, into the snapshot.
course()
shipped()
