import asyncio
import os
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing

import pytest

from whist.server.workers import Workers


def test_a_job_that_is_never_answered_goes_to_a_new_worker(monkeypatch):
    with closing(Workers(1, patience=0.01)) as workers:

        def lose(*_):
            workers.patience = 600
            return Future()

        monkeypatch.setattr(workers._pool, "submit", lose)
        assert asyncio.run(workers.run(abs, -7)) == 7


def test_a_job_that_kills_every_worker_fails_alone():
    with closing(Workers(1)) as workers:
        with pytest.raises(BrokenExecutor, match="3 workers"):
            asyncio.run(workers.run(os._exit, 1))
        assert (asyncio.run(workers.run(abs, -7)), workers.busy) == (7, 0)
