"""What a player does to their own record reaches that player, or nobody."""

from playwright.sync_api import expect

from tests.browser.helpers import SMALL, assert_accessible, assert_fits, button, call, resize, wait_until


def become(page, other):
    """Sign `page`'s browser in as `other`'s player, as a transfer link in a second tab would."""
    call(page, "POST", "/api/transfers", {"code": call(other, "POST", "/api/me/transfer-code")["code"]})
    other.request.delete("/api/me/transfer-code")


def delete(page):
    button(page, "Delete my data").click()
    expect(button(page, "Cancel")).to_be_focused()
    button(page, "Delete everything").click()


def test_a_profile_left_open_does_not_touch_a_player_who_was_transferred_in(new_page):
    page, other = new_page(expected=("409",)), new_page()
    call(other, "PUT", "/api/me", {"name": "Ann"})
    page.goto("/#/profile")
    button(page, "Delete my data").wait_for()
    become(page, other)
    delete(page)
    expect(page.get_by_text("now signed in as Ann")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    for action, name in {"Save": "Bo", "Make a transfer link": "Cy", "Download my data": "Di"}.items():
        other.context.clear_cookies()
        call(other, "PUT", "/api/me", {"name": name})
        become(page, other)
        button(page, action).click()
        expect(page.locator(".toast")).to_contain_text(f"now signed in as {name}, so nothing was done")
        expect(page.get_by_label("Your name")).to_have_value(name)


def test_a_device_that_was_signed_out_says_so(new_page):
    page, other = new_page(expected=("401",)), new_page()
    become(page, other)
    page.goto("/#/profile")
    button(page, "Delete my data").wait_for()
    other.request.delete("/api/me/other-devices")
    delete(page)
    expect(page.get_by_text("signed out, so nothing was done")).to_be_visible()
    expect(page.get_by_role("heading", name="This device has been signed out")).to_be_visible()
    expect(button(page, "Delete my data")).to_have_count(0)


def test_home_says_that_a_device_was_signed_out(new_page):
    page, other = new_page(), new_page()
    become(page, other)
    other.request.delete("/api/me/other-devices")
    page.goto("/")
    expect(page.get_by_text("This device has been signed out. Profile")).to_be_visible()


def test_a_portrait_is_chosen_in_the_profile_or_at_the_table_and_no_cpu_player_shares_it(page):
    resize(page, SMALL)
    page.goto("/#/profile")
    button(page, "Choose a portrait").click()
    button(page, "The aunt").wait_for()
    assert_fits(page)
    assert_accessible(page)
    button(page, "The aunt").click()
    expect(page.locator(".portrait-field img")).to_be_visible()

    page.goto(f"/#/game/{call(page, 'POST', '/api/games', {'mode': 'solo'})['id']}")
    button(page.get_by_role("group", name="Your seat"), "Choose a portrait").click()
    expect(button(page, "The aunt")).to_have_attribute("aria-pressed", "true")
    captain = button(page, "The captain").locator("img").get_attribute("src")
    button(page, "The captain").click()
    expect(page.get_by_role("group", name="Your seat").locator("img")).to_have_attribute("src", captain)
    shown = page.locator(".seat-avatar img").evaluate_all("images => images.map(image => image.src)")
    assert len(set(shown)) == 4


def test_an_app_installed_on_ios_offers_the_transfer_and_shares_a_download(new_page):
    page = new_page()
    page.add_init_script(
        """navigator.standalone = true;
        navigator.share = async ({ files }) => { window.shared = files[0].name; };"""
    )
    page.goto("/")
    expect(page.get_by_text("may not know your games from Safari")).to_be_visible()
    button(page, "Profile").click()
    button(page, "Download my data").click()
    assert wait_until(page, "window.shared") == "whist-club-data.json"


def test_statistics_opened_before_there_was_a_player_do_not_reset_one_who_was_transferred_in(new_page):
    page, other = new_page(expected=("409",)), new_page()
    page.goto("/#/statistics")
    page.get_by_label("Session").check()
    become(page, other)
    button(page, "Reset session").click()
    button(page, "Reset").click()
    expect(page.locator(".toast")).to_contain_text("so nothing was done")
    assert call(other, "GET", "/api/statistics")["session_started"] is None
