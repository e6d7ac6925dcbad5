"""Most of the table's tests take turns with one page, since loading it costs more than all that they do."""

import pytest

from tests.browser.helpers import PATIENCE_S, button
from tests.browser.table.player import PAUSES

SIZE = {"width": 800, "height": 600}


@pytest.fixture(scope="package")
def loaded_page(browser, server):
    context = browser.new_context(base_url=server.url, viewport=SIZE, service_workers="block")
    context.set_default_timeout(PATIENCE_S * 1000)
    context.add_init_script(PAUSES)
    errors = []
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    context.on("weberror", lambda event: errors.append(event.error.stack))
    page = context.new_page()
    page.goto("/")
    yield page, errors
    context.close()


@pytest.fixture
def page(loaded_page):
    """At home, with the default settings and reduced motion. An error in its console fails the test."""
    page, errors = loaded_page
    page.emulate_media(reduced_motion="reduce")
    yield page
    page.unroute_all()
    page.goto("/#/")
    button(page, "New game").wait_for()
    page.set_viewport_size(SIZE)
    page.evaluate("import('/static/ui/settings.js').then(({ settings }) => settings.reset())")
    page.evaluate("pauses.hold = Infinity")
    seen, errors[:] = errors[:], []
    assert not seen, f"The page reported errors: {seen}"
