import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.serving import until
from whist.server.jobs.executor import effort_for
from whist.server.jobs.workers import Workers
from whist.service.ports import NoWorker, OutOfTime


@pytest.mark.slow
def test_a_job_that_is_never_answered_goes_to_new_workers_and_then_fails():
    with closing(Workers(1, timeout=0.01)) as workers:
        with pytest.raises(NoWorker):
            workers.run(time.sleep, 600)
        workers.timeout = 600
        assert workers.run(abs, -7) == 7


@pytest.mark.slow
def test_a_job_that_kills_every_worker_fails_alone():
    with closing(Workers(1)) as workers:
        with pytest.raises(NoWorker):
            workers.run(os._exit, 1)
        with pytest.raises(ValueError, match="seven"):
            workers.run(int, "seven")
        assert (workers.run(abs, -7), workers.busy) == (7, 0)


def test_a_job_is_ended_past_its_budget_even_inside_compiled_code():
    with closing(Workers(1)) as workers:
        with pytest.raises(OutOfTime):
            workers.run(sum, range(10**15), budget=0.05)
        assert workers.run(time.sleep, 0.2, budget=0.1) is None


def test_closing_ends_the_job_in_hand_and_those_that_wait():
    workers = Workers(1)
    workers.run(abs, 0)
    with ThreadPoolExecutor() as threads:
        jobs = [threads.submit(workers.run, time.sleep, 600) for _ in range(2)]
        until(lambda: workers.busy == 2, "the jobs")
        workers.close()
        assert [type(job.exception()) for job in jobs] == [NoWorker, NoWorker]


def test_hard_thinks_less_as_its_queue_grows():
    assert [effort_for(queue) for queue in (0, 3, 6, 1000)] == [1, 1 / 4, 1 / 16, 0]
