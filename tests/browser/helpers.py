"""What the browser tests share, beyond the fixtures in conftest.py."""

import json
import time
from datetime import UTC, datetime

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


def timeless():
    """Settings for a server at which no midnight comes during the tests, and no friends' clock runs out."""
    clocks = {f"WHIST_{clock}_SECONDS": "3600" for clock in ("AWAY", "TURN", "NEXT_HAND")}
    # It is about noon there. These zones count their hours westwards.
    return clocks | {"WHIST_DAILY_ZONE": f"Etc/GMT{datetime.now(UTC).hour - 12:+}"}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def call(page, method, path, body=None):
    """The JSON answer to a request made with the page's cookie."""
    response = page.request.fetch(path, method=method, data=body)
    assert response.ok, f"{method} {path}: {response.status} {response.text()}"
    return response.json()


def waiting_games(page):
    """The views of the games that Home would offer, the most urgent first."""
    return [each["game"] for each in call(page, "GET", "/api/games/current")["waiting"]]


def resize(page, size):
    """Change the window's size, and wait for the frames in which the page hears of it and follows."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")


def open_home(page, address="/"):
    """Go to Home, and wait until it has all its answers."""
    page.goto(address)
    page.locator("main:not([aria-busy]) .home-next > a").first.wait_for()


def stored_settings(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", SETTINGS_KEY) or "{}")


def set_setting(page, key, value):
    """Change a setting at once, without leaving the screen."""
    change = "async ([key, value]) => (await import('/static/ui/settings.js')).settings.set(key, value)"
    page.evaluate(change, [key, value])


def eventually(page, condition, what):
    """The first true value of `condition()`. Playwright's handlers run meanwhile, as they do in no sleep."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        page.wait_for_timeout(25)
    return value


def wait_until(page, expression):
    """Like Playwright's `wait_for_function`, which the page's content security policy forbids."""
    return eventually(page, lambda: page.evaluate(expression), expression)


def hold(page, pattern):
    """Keep such requests from the server. Gives a function that waits for the route of the first."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return lambda: eventually(page, lambda: held, f"a request for {pattern}")[0]


def stop_timers(page, ms):
    """From the page's next load, a timer of this length never ends, so no test has to be quicker than it."""
    page.add_init_script(
        f"""{{
            const wait = setTimeout;
            window.setTimeout = (action, ms) => wait(action, ms === {ms} ? 1e9 : ms);
        }}"""
    )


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
