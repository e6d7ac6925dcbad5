"""What holds on every ordinary screen: it fits, it is accessible, and its colours can be read."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    SIDEWAYS,
    SMALL,
    ULTRA_HD,
    ZOOMED,
    assert_accessible,
    assert_usable,
    button,
    call,
    open_home,
    resize,
    set_setting,
)

# The contrast of each ink on each ground, in every theme. axe-core cannot judge text over a gradient.
CONTRASTS = """async (pairs) => {
    const { settings, VALUES } = await import("/static/ui/settings.js");
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const probe = document.querySelector("h1");
    function luminance(name) {
        probe.style.color = `var(--${name})`;
        pixel.fillStyle = getComputedStyle(probe).color;
        pixel.fillRect(0, 0, 1, 1);
        const linear = (c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4);
        const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map(linear);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }
    return VALUES.theme.map((theme) => {
        settings.set("theme", theme);
        const worst = Math.min(...pairs.map(([ink, ground]) => luminance(ink) / luminance(ground)));
        return { theme, worst, cloth: getComputedStyle(document.querySelector(".frame")).backgroundColor };
    });
}"""


@pytest.mark.parametrize("screen", ["", "settings", "information", "friends", "lobby"])
def test_a_screen_is_accessible_and_fits_every_size(page, screen):
    resize(page, SMALL)
    table = call(page, "POST", "/api/games", {"mode": "friends"})["id"] if screen == "lobby" else ""
    page.goto(f"/#/{screen}/{table}".rstrip("/"))
    expect(page.locator(f".screen-{screen or 'home'}").get_by_role("heading", level=1)).to_be_visible()
    assert_usable(page, SMALL[::-1], SIDEWAYS, ZOOMED)


def test_the_thirteen_themes_differ_and_every_ink_is_readable_in_each(page):
    page.goto("/#/friends")
    expect(button(page, "Make a table")).to_be_visible()
    inks = ("ink", "ink-soft", "gold", "good", "bad")
    pairs = [("ink", "felt"), *((ink, ground) for ink in inks for ground in ("panel", "panel-raised"))]
    themes = page.evaluate(CONTRASTS, pairs)
    assert len({theme["cloth"] for theme in themes}) == 13
    assert [theme for theme in themes if theme["worst"] < 4.5] == []

    page.locator("h1").evaluate("heading => heading.style.removeProperty('color')")
    for theme in themes:
        set_setting(page, "theme", theme["theme"])
        assert_accessible(page, only=["color-contrast"])


def test_the_page_grows_to_fill_a_4k_screen(page):
    resize(page, ULTRA_HD)
    assert button(page, "New game").bounding_box()["height"] > ULTRA_HD[1] / 15


def test_a_dialog_is_accessible_and_moves_only_if_motion_is_welcome(new_page):
    page = new_page(SMALL, reduced_motion="no-preference")
    call(page, "POST", "/api/games", {"mode": "solo"})
    page.goto("/")
    button(page, "New game").press("Enter")
    expect(page.locator(".dialog-box")).to_have_css("animation-name", "arrive")
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".dialog-box")).to_have_css("animation-name", "none")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "New game")).to_be_focused()


def test_only_the_present_screens_styles_apply(page):
    applied = """() => [...document.querySelectorAll("link[data-screen]")]
        .filter((link) => link.sheet && matchMedia(link.sheet.media.mediaText).matches)
        .map((link) => link.dataset.screen)"""
    button(page, "Information").click()
    expect(page.locator(".information")).to_have_css("display", "grid")
    assert page.evaluate(applied) == ["information"]
    button(page, "Back").click()
    expect(page.locator(".screen-home")).to_have_css("display", "flex")
    assert page.evaluate(applied) == ["home"]


def test_an_unknown_address_leads_home(page):
    page.goto("/#/no/such/screen")
    expect(page).to_have_url(re.compile("#/$"))
    expect(button(page, "New game")).to_be_visible()


def test_a_browser_that_is_too_old_is_told_what_is_needed(new_page):
    page = new_page()
    notice = page.get_by_text("needs a newer browser: Safari 15.4")
    open_home(page)
    expect(notice).to_be_hidden()
    page.route(
        "**/*.css",
        lambda route: route.fulfill(
            content_type="text/css", body=route.fetch().text().replace("dvh", "unknown")
        ),
    )
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.reload()
    expect(notice).to_be_in_viewport()

    page.route("**/*.css", lambda route: route.fulfill(content_type="text/css", body=""))
    page.reload()
    expect(notice).to_be_hidden()
