"""When to collect garbage, which stops every game for as long as it takes.

Python waits for more objects to be made than freed. Steady play frees as many as it makes, so a rare
collection would meet the newest state of every table at once. Going by the clock keeps each one short.
"""

import gc
import time
from itertools import count
from threading import Thread

_YOUNG_SECONDS = 0.25
_WHOLE_SECONDS = 600


def start_timed_collector() -> None:
    """For the rest of this process's life. What exists already is taken to last as long."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 1_000)
    Thread(target=_collect, daemon=True).start()


def _collect() -> None:
    for turn in count(1):
        time.sleep(_YOUNG_SECONDS)
        gc.collect(1 if turn % (_WHOLE_SECONDS / _YOUNG_SECONDS) else 2)
