import pytest

from tests.browser.conftest import browser, new_page  # noqa: F401
from tests.browser.helpers import timeless
from tests.offline.hosts import FileHost, seeded_site
from tests.serving import running_server


@pytest.fixture(scope="package")
def site():
    return seeded_site()


@pytest.fixture
def host(site, tmp_path):
    yield (started := FileHost(tmp_path, site))
    started.stop()


@pytest.fixture
def server(request):
    """What `new_page` points at: a club that offers offline play, or else a site."""
    if "host" in request.fixturenames:
        yield request.getfixturevalue("host")
    else:
        with running_server(env=timeless() | {"WHIST_OFFLINE": "true"}) as running:
            yield running
