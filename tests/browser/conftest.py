"""One server and one Chromium for all the browser tests, and the pages that they use."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.helpers import DESKTOP, PATIENCE_S, SETTINGS_KEY, open_home, resize, timeless, wait_until
from tests.browser.table.player import PAUSES
from tests.serving import running_server

QUIET_SCREEN = "/#/import"
"""It asks nothing of the server, so one player's answers cannot reach the next."""

COUNT_UNANSWERED = """{
    window.unanswered = 0;
    const ask = fetch;
    window.fetch = (...request) => (unanswered++, ask(...request).finally(() => unanswered--));
}"""

expect.set_options(timeout=PATIENCE_S * 1000)


@pytest.fixture(scope="package")
def server():
    with running_server(env=timeless() | {"WHIST_LIMIT_SCALE": "100"}) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright)
        except chromium.NoChromium as error:
            pytest.fail(str(error), pytrace=False)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser, server):
    """Makes a blank page with cookies of its own. An error in its console fails the test.

    `settings` are stored before the first visit. `expected` lists words of the console errors that the
    test means to cause, such as "409". Anything else is an option of Playwright's `new_context`: motion is
    reduced and service workers are blocked unless it says otherwise.
    """
    contexts, errors = [], []

    def make(size=DESKTOP, touch=False, settings=None, expected=(), **options):
        options = {"base_url": server.url, "reduced_motion": "reduce", "service_workers": "block"} | options
        if settings is not None:
            stored = [{"name": SETTINGS_KEY, "value": json.dumps(settings)}]
            options["storage_state"] = {"origins": [{"origin": options["base_url"], "localStorage": stored}]}
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, **options)
        contexts.append(context)

        def note(text):
            if not any(words in text for words in expected):
                errors.append(text)

        context.set_default_timeout(PATIENCE_S * 1000)
        context.on("console", lambda line: line.type == "error" and note(f"{line.text} {line.location}"))
        context.on("weberror", lambda event: note(event.error.stack or event.error.message))
        return context.new_page()

    yield make
    seen = list(errors)
    for context in contexts:
        for page in context.pages:
            page.unroute_all(behavior="ignoreErrors")
        context.close()
    assert not seen, f"The page reported errors: {seen}"


@pytest.fixture(scope="package")
def loaded_page(browser, server):
    context = browser.new_context(base_url=server.url, service_workers="block")
    context.set_default_timeout(PATIENCE_S * 1000)
    context.add_init_script(PAUSES)
    context.add_init_script(COUNT_UNANSWERED)
    errors = []
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    context.on("weberror", lambda event: errors.append(event.error.stack))
    page = context.new_page()
    page.goto(QUIET_SCREEN)
    yield page, errors
    context.close()


@pytest.fixture
def page(loaded_page, request):
    """A page that the tests take turns with, since loading one costs more than most of them do.

    It is a new player's, at home, with the default settings, short pauses and reduced motion. An error in its
    console fails the test. A test that needs a first visit, or that adds a script, asks for a `new_page`.
    """
    page, errors = loaded_page
    page.emulate_media(reduced_motion="reduce", media="screen")
    resize(page, (800, 600))
    page.context.clear_cookies()
    open_home(page, "/#/")
    failures = request.session.testsfailed
    yield page
    for tab in page.context.pages[1:]:
        tab.close()
    if request.session.testsfailed > failures:
        # Whatever a failed test left half done ends with its document.
        page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(QUIET_SCREEN)
    page.locator(".screen-import:not([aria-busy])").wait_for()
    # A late answer would renew this player's cookie after the next test had cleared it.
    wait_until(page, "unanswered === 0")
    page.evaluate("import('/static/ui/settings.js').then(({ settings }) => settings.reset())")
    page.evaluate("pauses.hold = Infinity; document.querySelector('.toast')?.remove()")
    seen, errors[:] = errors[:], []
    assert not seen, f"The page reported errors: {seen}"
