"""Downloading, installing and upgrading the page."""

import re
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, button, wait_until
from tests.browser.relay import Relay, bytes_to_first_card

WEB = files("whist") / "web"
BUDGET = 250_000


def imported_by(path):
    """A module and all that it imports, directly or not."""
    found = {path.resolve()}
    for target in re.findall(r'^import [^;]*?from "(.+?)";', path.read_text(), re.MULTILINE):
        found |= imported_by(path.parent / target)
    return found


def test_the_home_screens_modules_are_all_asked_for_at_once():
    named = re.findall(r'"static/(\S+\.js)"', (WEB / "index.html").read_text())
    needed = imported_by(WEB / "main.js") | imported_by(WEB / "screens/home/index.js")
    assert {(WEB / name).resolve() for name in named} == needed


def test_the_first_playable_hand_arrives_within_the_budget(new_page, server):
    page = new_page(PHONE, touch=True, service_workers="allow")
    assert 50_000 < bytes_to_first_card(page, Relay(server.url)) <= BUDGET


def test_a_table_deals_without_the_dialogs_that_it_can_fetch_later():
    needed = {path.name for path in imported_by(WEB / "screens/table/index.js")}
    assert needed.isdisjoint({"settings-form.js", "rules.js", "people.js", "glossary.js"})


def test_the_manifest_is_sound_and_its_icons_are_served(page):
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = page.request.get(manifest["url"]).json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert [page.request.get(icon["src"]).headers["content-type"].split(";")[0] for icon in icons] == [
        icon["type"] for icon in icons
    ]


def test_the_cache_opens_the_page_offline_but_never_hides_the_servers_files(new_page):
    page = new_page(service_workers="allow", expected=("ERR_", "favicon.ico"))
    page.goto("/healthz")
    page.evaluate("caches.open('whist-club-old')")
    page.goto("/")
    wait_until(page, "navigator.serviceWorker.controller?.state === 'activated'")
    [cache] = page.evaluate("caches.keys()")
    assert re.fullmatch(r"whist-club-[0-9a-f]+", cache)

    page.evaluate("async name => (await caches.open(name)).put('/', new Response('Stale'))", cache)
    page.reload()
    expect(button(page, "New game")).to_be_visible()
    wait_until(page, "async () => (await (await caches.match('/')).text()) !== 'Stale'")

    page.context.set_offline(True)
    page.reload()
    expect(button(page, "New game")).to_be_visible()
    expect(page.locator(".connection")).to_be_visible()


def test_a_page_left_open_through_an_upgrade_reloads_at_the_next_screen(new_page):
    page = new_page()
    with page.expect_response("**/service-worker.js"):
        page.goto("/")
    page.evaluate("window.isOldRelease = true")
    button(page, "Settings").click()
    button(page, "Back").click()
    expect(button(page, "New game")).to_be_visible()
    assert page.evaluate("window.isOldRelease")

    page.route("**/service-worker.js", lambda route: route.fulfill(body="// A later release"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(page, "async () => (await import('/static/shell/release.js')).isOutOfDate()")
    button(page, "Settings").click()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    assert page.evaluate("window.isOldRelease") is None


def test_the_page_asks_for_nothing_outside_the_folder_that_it_is_served_from(server, new_page):
    page = new_page()
    strays = []

    def from_the_folder(route):
        if "/some/club/" not in route.request.url:
            strays.append(route.request.url)
        route.continue_(url=route.request.url.replace("/some/club/", "/"))

    page.route("**/*", from_the_folder)
    page.goto("/some/club/")
    button(page, "Profile").click()
    expect(page.get_by_label("Your name")).to_be_visible()
    assert page.url == f"{server.url}/some/club/#/profile"
    assert strays == []
