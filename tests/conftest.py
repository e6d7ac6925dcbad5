"""What all tests share: a fresh database of either kind, seeded properties, and no skipping in CI."""

import os
import shutil
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from whist.service.ports import Randomness
from whist.store.opening import open_database, sqlite_address
from whist.store.sql import SqlStorage

# Hard's matrices are small, and tests run side by side: more threads would only fight for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql", action="store_true", help="keep the tests' data in PostgreSQL, not SQLite"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skipping_in_ci((yield))


def _no_skipping_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"a skipped test is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgresql():
    from tests.postgresql import running_postgresql

    with running_postgresql() as server:
        yield server


@pytest.fixture
def new_database_url(request, tmp_path_factory):
    """Gives the address of another empty database each time it is called."""
    if request.config.getoption("--postgresql"):
        return request.getfixturevalue("postgresql").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('club')}/whist.db"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "whist.db"
    open_database(sqlite_address(file)).close()
    return file


@pytest.fixture
def database_url(new_database_url, request):
    """An empty club. In SQLite it is a copy of one file, which is much quicker than migrating again."""
    url = new_database_url()
    if url.startswith("sqlite"):
        shutil.copy(request.getfixturevalue("migrated_file"), url.removeprefix("sqlite:///"))
    return url


@pytest.fixture
def database(database_url):
    with closing(open_database(database_url)) as opened:
        yield opened


class Clock:
    """It starts at one noon, whenever the tests are run, and moves only when a test moves it."""

    def __init__(self):
        self.now = datetime(2026, 3, 10, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class SeededRandomness(Randomness):
    def __init__(self):
        self._shuffles, self._seeds = Random(0), count(0, 1000)

    def shuffler(self, deal_number):
        return self._shuffles

    def cpu_seed(self):
        return next(self._seeds)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def randomness():
    return SeededRandomness()


@pytest.fixture
def storage(database):
    return SqlStorage(database)
