"""Collects garbage on a timer, so that each collection's pause is short.

Python normally collects once many more objects have been made than freed. Steady play frees as many as it
makes, so collections would be rare, and each would scan the new state of every table while all games wait.
With prepared statements and inline SQLite calls, this doubles the server's peak.
"""

import gc
import time
from itertools import count
from threading import Thread

_YOUNG_SECONDS = 0.25
_WHOLE_SECONDS = 600


def start_timed_collector() -> None:
    """Collect on a timer for the rest of the process's life. Objects that exist now are never scanned."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 1_000)
    Thread(target=_collect, daemon=True).start()


def _collect() -> None:
    for turn in count(1):
        time.sleep(_YOUNG_SECONDS)
        gc.collect(1 if turn % (_WHOLE_SECONDS / _YOUNG_SECONDS) else 2)
