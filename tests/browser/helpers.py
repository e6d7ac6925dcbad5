"""What the browser tests share, beyond the fixtures in conftest.py."""

import json
import time

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

SMALL = (320, 568)
PHONE = (390, 844)
SIDEWAYS = (844, 390)
DESKTOP = (1440, 900)
ZOOMED = (720, 450)
"""A desktop window at 200%."""
ULTRA_HD = (3840, 2160)

SETTINGS_KEY = "whist-club.settings"
PATIENCE_S = 60


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def call(page, method, path, body=None):
    """The JSON answer to a request made with the page's cookie."""
    response = page.request.fetch(path, method=method, data=body)
    assert response.ok, f"{method} {path}: {response.status} {response.text()}"
    return response.json()


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def stored_settings(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", SETTINGS_KEY) or "{}")


def set_setting(page, key, value):
    """Change a setting at once, without leaving the screen."""
    change = "async ([key, value]) => (await import('/static/ui/settings.js')).settings.set(key, value)"
    page.evaluate(change, [key, value])


def wait_until(page, expression):
    """Like Playwright's `wait_for_function`, which the page's content security policy forbids."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := page.evaluate(expression)):
        assert time.monotonic() < deadline, f"Never came true: {expression}"
        page.wait_for_timeout(25)
    return value


def assert_accessible(page, only=None):
    """No axe-core violation on the screen as it is, by every rule or `only` the named ones."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    options = {"resultTypes": ["violations"], "preload": False} | ({"runOnly": only} if only else {})
    run = "async options => ({violations: (await axe.run(options)).violations})"
    results = AxeResults(page.evaluate(run, options))
    assert not results.violations_count, results.generate_report()


def assert_apart(page, selector):
    """No two of these things overlap on the screen."""
    meetings = page.locator(selector).evaluate_all(
        """all => all.flatMap((one, at) => all.slice(at + 1).flatMap((other) => {
            const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
            const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            return meet ? [[one.outerHTML.slice(0, 80), other.outerHTML.slice(0, 80)]] : [];
        }))"""
    )
    assert not meetings, f"At {page.viewport_size}: {meetings}"


def assert_fits(page):
    """No text or control is cut off at the left or right of the window."""
    cut_off = page.evaluate(
        """() => [...document.querySelectorAll(":is(main, dialog) :is(button, a, input, h1, h2, p, td, th)")]
            .filter((element) => {
                const { left, right, width } = element.getBoundingClientRect();
                const spills = !element.matches("input") && element.scrollWidth > element.clientWidth + 1;
                return width > 1 && (left < -1 || right > innerWidth + 1 || spills);
            })
            .map((element) => element.outerHTML.slice(0, 120))"""
    )
    assert not cut_off, f"Cut off: {cut_off}"


def assert_usable(page, *other_sizes):
    assert_accessible(page)
    assert_fits(page)
    for size in other_sizes:
        resize(page, size)
        assert_fits(page)
