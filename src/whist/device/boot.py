"""Starting under Pyodide. What this imports is in the memory snapshot, so it must not import NumPy."""

import random
import sys
import zipfile
from pathlib import Path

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
    # A snapshot gives every start the same memory. Nothing here draws on this generator, and nothing should.
    random.seed()
    return Device(records, player)


sys.meta_path.insert(0, _NumpyOnDemand())
