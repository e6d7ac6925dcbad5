"""The orientation setting, where the browser grants a lock and where the page must turn itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SIDEWAYS, button, call, resize, set_setting, wait_until

TO_STAGE = "async ([x, y]) => (await import('/static/shell/stage.js')).toStage(x, y)"
IN_STAGE = (
    "({offsetLeft, offsetTop, offsetWidth: w, offsetHeight: h}) => [offsetLeft + w / 2, offsetTop + h / 2]"
)


def centre(locator):
    box = locator.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def quarter(page, locator):
    (x, y), size = centre(locator), page.viewport_size
    return f"{'top' if y < size['height'] / 2 else 'bottom'} {'left' if x < size['width'] / 2 else 'right'}"


@pytest.mark.parametrize(
    ("size", "trophy_corners"),
    [
        (
            PHONE,
            {
                "portrait": "top left",
                "landscape-left": "top right",
                "landscape-right": "bottom left",
                "landscape": "top right",
                "device": "top left",
            },
        ),
        (
            SIDEWAYS,
            {
                "portrait": "bottom left",
                "landscape-left": "top left",
                "landscape-right": "bottom right",
                "landscape": "top left",
            },
        ),
    ],
)
def test_the_layout_turns_and_points_turn_with_it(new_page, size, trophy_corners):
    page = new_page(size, touch=True)
    # Chromium's imitation of a phone may grant a lock, and then turns nothing.
    page.add_init_script("screen.orientation.lock = () => Promise.reject(new Error('refused'))")
    page.goto("/")
    trophy = button(page, "Statistics")
    for orientation, corner in trophy_corners.items():
        set_setting(page, "orientation", orientation)
        assert quarter(page, trophy) == corner, orientation
        assert page.locator("#stage").bounding_box() == {"x": 0, "y": 0, "width": size[0], "height": size[1]}
        point = page.evaluate(TO_STAGE, centre(trophy))
        assert [point["x"], point["y"]] == pytest.approx(trophy.evaluate(IN_STAGE), abs=1)


def test_a_dialog_turns_with_the_layout_and_takes_taps(new_page):
    page = new_page(PHONE, touch=True, settings={"orientation": "landscape-left"})
    page.goto("/#/settings")
    button(page, "Restore defaults").tap()
    cancel, restore = centre(button(page, "Cancel")), centre(button(page, "Restore"))
    assert cancel[0] == pytest.approx(restore[0], abs=1)
    assert cancel[1] < restore[1]
    page.touchscreen.tap(*restore)
    expect(page.locator("html")).to_have_attribute("data-turn", "0")


def test_the_browser_is_asked_to_lock(new_page):
    page = new_page()
    page.add_init_script(
        """window.locks = [];
        screen.orientation.lock = async (type) => locks.push(type);
        screen.orientation.unlock = () => locks.push("none");"""
    )
    page.goto("/")
    for orientation in ("portrait", "landscape-left", "landscape-right", "landscape", "device"):
        set_setting(page, "orientation", orientation)
    asked = ["none", "portrait", "landscape-primary", "landscape-secondary", "landscape", "none"]
    assert page.evaluate("locks") == asked


def test_the_stage_keeps_clear_of_notches_whichever_way_it_is_turned(new_page):
    page = new_page(PHONE, touch=True)
    insets = {"top": 47, "bottom": 34, "left": 5, "right": 9}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.goto("/")
    for orientation in ("device", "landscape-left", "landscape-right"):
        set_setting(page, "orientation", orientation)
        assert page.locator("#stage").bounding_box() == {"x": 5, "y": 47, "width": 376, "height": 763}


@pytest.mark.parametrize(("orientation", "towards"), [("landscape-left", 1), ("landscape-right", -1)])
def test_a_swipe_scrolls_a_turned_screen_and_a_turned_dialog(new_page, orientation, towards):
    page = new_page(PHONE, touch=True, settings={"orientation": orientation})
    screen = page.context.new_cdp_session(page)

    def swipe_scrolls(scroller):
        page.locator(f"{scroller} .settings-form").wait_for()
        for step in range(8):
            finger = {"x": 170 + towards * (step - 4) * 20, "y": 420}
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        wait_until(page, f"document.querySelector('{scroller}').scrollTop > 40")

    page.goto("/#/settings")
    swipe_scrolls(".screen-scroll")
    page.goto(f"/#/game/{call(page, 'POST', '/api/games', {'mode': 'solo'})['id']}")
    page.locator(".table-bar").get_by_role("button", name="Settings").tap()
    swipe_scrolls(".dialog-body")


def test_a_turned_table_is_laid_out_as_on_a_phone_held_sideways(new_page):
    page = new_page(PHONE, settings={"orientation": "landscape-left"})
    page.goto(f"/#/game/{call(page, 'POST', '/api/games', {'mode': 'solo'})['id']}")
    trick = page.locator(".trick-zone")
    turned = trick.evaluate(IN_STAGE)
    set_setting(page, "orientation", "device")
    assert trick.evaluate(IN_STAGE) != turned
    resize(page, SIDEWAYS)
    expect(page.locator(".screen-table")).to_have_attribute("data-hand", "row")
    assert trick.evaluate(IN_STAGE) == turned
