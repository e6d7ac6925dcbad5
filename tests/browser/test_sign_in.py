"""Getting back to one's games and settings in another browser."""

from playwright.sync_api import expect

from tests.browser.helpers import (
    SIDEWAYS,
    SMALL,
    assert_usable,
    button,
    call,
    eventually,
    open_home,
    set_setting,
    stored_settings,
)
from tests.serving import running_server


def server_copy(page):
    return call(page, "GET", "/api/browser")["settings"]


def test_the_owner_picks_their_player_once_and_is_then_signed_in_at_any_address(new_page):
    token = "0123456789abcdef"
    with running_server(env={"WHIST_OWNER_TOKEN": token}) as server:
        page = new_page(base_url=server.url, expected=("404",))
        call(page, "PUT", "/api/me", {"name": "Ann"})
        call(page, "POST", "/api/games", {"mode": "solo"})
        page.context.clear_cookies()
        page.goto(f"/#/owner/{token}")
        expect(page.get_by_role("heading", name="Which player are you?")).to_be_visible()
        assert_usable(page, SMALL)
        page.get_by_role("button", name="Ann").click()
        expect(button(page, "Continue game")).to_be_enabled()
        page.goto("/#/owner/out-of-date")
        expect(page).to_have_url(f"{server.url}/#/")

        elsewhere = server.url.replace("127.0.0.1", "localhost")
        page.goto(elsewhere)
        expect(page.get_by_text("Open the address that whist printed")).to_be_visible()
        page.goto(f"{elsewhere}/#/owner/{token}")
        expect(button(page, "Continue game")).to_be_enabled()
        expect(page).to_have_url(f"{elsewhere}/#/")
        page.goto("about:blank")


def test_settings_follow_their_player_through_a_transfer_and_back_and_a_devices_stay_put(new_page):
    phone = new_page(settings={"theme": "teal", "level": "hard", "orientation": "portrait"})
    desktop = new_page(settings={"theme": "pink", "pointers": False, "sound": False})
    call(phone, "PUT", "/api/me", {"name": "Ann"})
    call(desktop, "PUT", "/api/me", {"name": "Bea"})
    open_home(phone)
    anns = {"theme": "teal", "level": "hard"}
    eventually(phone, lambda: server_copy(phone) == anns, "the phone's settings")

    desktop.goto(f"/#/transfer/{call(phone, 'POST', '/api/me/transfer-code')['code']}")
    expect(desktop.locator(".transfer-warning")).to_contain_text("Bea")
    button(desktop, "Play as this player").click()
    button(desktop, "Profile").click()
    desktop.get_by_role("group", name="Bea").wait_for()
    # Home's own sync may still be on its way, and would send the desktop's change too soon.
    desktop.reload()
    assert (stored_settings(desktop), server_copy(phone)) == (anns | {"sound": False}, anns)

    set_setting(phone, "target", 9)
    set_setting(desktop, "theme", "blue")
    phone.reload()
    eventually(phone, lambda: server_copy(phone) == anns | {"target": 9}, "the phone's change")
    button(desktop.get_by_role("group", name="Bea"), "Switch").click()
    expect(desktop.get_by_text("Welcome back, Bea.")).to_be_visible()
    assert stored_settings(desktop) == {"theme": "pink", "pointers": False, "sound": False}
    assert server_copy(phone) == {"theme": "blue", "level": "hard", "target": 9}


def test_home_offers_a_recovery_link_that_brings_the_player_back(page):
    call(page, "POST", "/api/circles", {"name": "Fridays"})
    before = call(page, "GET", "/api/me")
    page.reload()
    button(page, "Get my link").wait_for()
    assert_usable(page, SIDEWAYS, SMALL)
    button(page, "Get my link").click()
    code = page.locator(".transfer-code").inner_text()
    expect(button(page, "Get my link")).to_have_count(0)
    page.context.clear_cookies()
    page.goto(f"/#/transfer/{code}")
    button(page, "Play as this player").click()
    button(page, "New game").wait_for()
    assert call(page, "GET", "/api/me") == before
