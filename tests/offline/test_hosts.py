"""A site stays playable, or says why not, whatever its host or its browser does."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, button
from tests.browser.table.player import PAUSES, legal_cards, play_hand
from tests.offline.pages import OUTAGE, QUICK, own_cards, play_a_card, ready, visitor

BROKEN_DOWNLOAD = ["as it was published", "Failed to fetch", "integrity"]
AS_SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
# On a slow device, the service worker hears from the host before the page that it is serving has opened.
SLOW_TO_OPEN = b"""
const respond = FetchEvent.prototype.respondWith;
FetchEvent.prototype.respondWith = function (answer) {
  const pause = new Promise((resolve) => setTimeout(resolve, this.request.mode === "navigate" ? 500 : 0));
  respond.call(this, pause.then(() => answer));
};
"""


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_python_starts_though_its_first_download_is_cut(new_page, host, service_workers):
    host.broken_once = ".wasm"
    page = new_page(service_workers=service_workers, settings=QUICK, expected=[*OUTAGE, *BROKEN_DOWNLOAD])
    page.add_init_script(PAUSES)
    page.goto(host.url)
    button(page, "New game").click()
    play_a_card(page)


def test_a_file_that_never_arrives_whole_is_named(new_page, host):
    host.broken = ".wasm"
    page = visitor(new_page, expected=BROKEN_DOWNLOAD)
    page.goto(host.url)
    button(page, "New game").click()
    expect(page.get_by_text("runtime/pyodide.asm.wasm did not arrive whole").first).to_be_visible()
    page.goto(f"{host.url}#/offline")
    expect(page.get_by_text("The file runtime/pyodide.asm.wasm did not arrive")).to_be_visible()


def test_a_start_that_never_ends_meets_a_deadline(new_page, host):
    page = visitor(new_page)
    page.add_init_script(
        """window.Worker = class { postMessage() { this.onmessage({data: {downloaded: true}}); }
          terminate() {} };
        const later = setTimeout;
        window.setTimeout = (action, ms) => later(action, ms === 45000 ? 100 : ms);"""
    )
    page.goto(host.url)
    button(page, "New game").click()
    expect(page.get_by_text("Python took too long to start").first).to_be_visible()
    expect(page.get_by_text("Cannot play offline")).to_be_visible()


def test_a_site_stores_itself_after_git_has_converted_line_ends(new_page, host, tmp_path):
    folder = tmp_path / "games/whist"

    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=folder, check=True)

    git("init", "--quiet")
    git("add", ".")
    for file in [path for path in folder.rglob("[!.]*") if path.is_file() and ".git" not in path.parts]:
        file.unlink()
    git("checkout", "--quiet", ".")
    assert b"\r\n" in (folder / "index.html").read_bytes()
    page = visitor(new_page)
    page.goto(host.url)
    ready(page)


def test_a_site_that_is_taken_down_gives_way_and_its_games_are_there_if_it_returns(
    new_page, host, site, tmp_path
):
    host.publish(site | {"service-worker.js": site["service-worker.js"] + SLOW_TO_OPEN})
    # The page may still be loading its scripts at the moment when it gives way.
    page = visitor(new_page, expected=["404", "Failed to fetch dynamically imported module"])
    page.goto(host.url)
    ready(page)
    button(page, "New game").click()
    play_a_card(page)

    shutil.rmtree(folder := tmp_path / "games/whist")
    folder.mkdir()
    (folder / "index.html").write_text("<h1>Another site</h1>")
    page.reload()
    expect(page.get_by_role("heading", name="Another site")).to_be_visible()

    shutil.rmtree(folder)
    host.publish(site)
    page.reload()
    button(page, "Continue game").click()
    assert own_cards(page) == 12


def test_an_address_that_needs_a_club_says_so(new_page, host):
    page = visitor(new_page)
    page.goto(f"{host.url}#/join/ABCDEF")
    expect(page.get_by_role("heading", name="This needs a club")).to_be_visible()
    assert_accessible(page)


def test_safari_is_led_to_install_and_the_app_to_bring_the_games_over(new_page, host):
    safari, app = visitor(new_page, target=9), visitor(new_page)
    for page in (safari, app):
        page.add_init_script(AS_SAFARI)
    app.add_init_script("navigator.standalone = true")

    safari.goto(host.url)
    button(safari, "New game").click()
    play_hand(safari)
    safari.goto(f"{host.url}#/")
    button(safari, "Keep them safe").click()
    with safari.expect_download() as saved:
        button(safari, "Save my games").click()
    assert_accessible(safari)
    safari.goto(f"{host.url}#/")
    expect(safari.get_by_role("heading", name="Whist Club")).to_have_css("opacity", "1")
    button(safari, "Not now").click()
    safari.reload()
    expect(safari.get_by_role("link", name="Today’s puzzle")).to_be_visible()
    expect(button(safari, "Keep them safe")).to_have_count(0)

    app.goto(host.url)
    button(app, "Bring them over").click()
    with app.expect_file_chooser() as chooser:
        button(app, "Load my games").click()
    chooser.value.set_files(saved.value.path())
    expect(app.get_by_text("Loaded 1 game.")).to_be_visible()
    app.goto(f"{host.url}#/")
    button(app, "Continue game").click()
    button(app, "Next hand").click()
    legal_cards(app).first.wait_for()
