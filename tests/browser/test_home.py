import re

from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL,
    ZOOMED,
    assert_apart,
    assert_usable,
    button,
    call,
    hold,
    open_home,
    resize,
    stored_settings,
    waiting_games,
)

AT_A_TABLE = re.compile(r"#/game/\w+$")


def solo_game(page):
    return waiting_games(page)[0]


def test_each_button_has_its_promised_name_and_place(page):
    resize(page, SMALL)
    for name in ("New game", "Continue game", "Daily", "Play with friends", "Leaderboards", "Past games"):
        expect(page.get_by_role("button", name=name)).to_have_accessible_name(name)
    expect(button(page, "Continue game")).to_be_disabled()

    corners = {"Statistics": (0, 0), "Sound": (1, 0), "Settings": (0, 1), "Information": (1, 1)}
    for name, (right, bottom) in corners.items():
        box = page.get_by_role("button", name=name).bounding_box()
        assert abs(box["x"] + right * box["width"] - right * SMALL[0]) < 20
        assert abs(box["y"] + bottom * box["height"] - bottom * SMALL[1]) < 20


def test_nothing_on_home_overlaps_even_with_the_longest_link_to_offline_play(new_page):
    page = new_page()

    def offering_offline_play(route):
        route.fulfill(response=(club := route.fetch()), body=club.text().replace('"club"', '"club-offline"'))

    page.route("/", offering_offline_play)
    open_home(page)
    page.locator(".home-fan.spread").wait_for(state="attached")
    page.get_by_role("link", name="Play offline").evaluate(
        "link => link.lastChild.data = 'Ready to play offline'"
    )
    for size in (SMALL, SMALL[::-1], (360, 640), (390, 720), PHONE, SIDEWAYS, ZOOMED, (1280, 720), DESKTOP):
        resize(page, size)
        assert_apart(page, ".screen-home :is(.button, .icon-button, h1), .home-fan > :nth-child(2)")


def test_each_button_opens_its_screen_and_back_returns(page):
    for name in (
        "Daily",
        "Play with friends",
        "Leaderboards",
        "Past games",
        "Statistics",
        "Settings",
        "Information",
        "Profile",
    ):
        button(page, name).click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        button(page, "Back").click()
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("Whist Club")


def test_a_new_game_deals_at_once_but_asks_before_replacing_one(page):
    button(page, "New game").dblclick()
    expect(page).to_have_url(AT_A_TABLE)
    first = solo_game(page)["id"]
    assert page.url.endswith(first)
    page.locator(".scoreboard").wait_for()

    page.goto("/#/")
    expect(button(page, "Continue game")).to_have_accessible_description("Hand 1 · Us 0, them 0")
    button(page, "New game").click()
    button(page, "Keep it").click()
    button(page, "Continue game").click()
    expect(page).to_have_url(re.compile(first))
    page.locator(".scoreboard").wait_for()

    page.goto("/#/")
    button(page, "New game").click()
    button(page, "Replace it").click()
    expect(page).to_have_url(AT_A_TABLE)
    assert solo_game(page)["id"] != first


def test_the_speaker_is_the_sound_setting(page):
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    button(page, "Sound").click()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    assert stored_settings(page) == {"sound": False}
    button(page, "Settings").click()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    expect(button(page, "Profile")).to_be_visible()


def test_the_page_says_when_the_server_is_away_and_reconnects_by_itself(new_page):
    page = new_page(expected=("ERR_", "WebSocket"))
    table = call(page, "POST", "/api/games", {"mode": "friends"})
    page.goto(f"/#/lobby/{table['id']}")
    expect(button(page, "Start game")).to_be_visible()

    page.context.set_offline(True)
    notice = page.locator(".connection")
    expect(notice).to_have_text("Cannot reach the server. Reconnecting…")
    page.evaluate("location.hash = '#/'")
    expect(button(page, "Continue game")).to_be_disabled()
    expect(button(page, "Continue game")).to_have_accessible_description("Looking for your games…")
    expect(notice).to_be_visible()

    page.context.set_offline(False)
    expect(button(page, "Continue game")).to_be_enabled()
    expect(notice).to_be_hidden()


def test_a_screen_that_needs_the_server_says_so_with_a_way_out_and_opens_when_it_is_back(new_page):
    page = new_page(SMALL, expected=("ERR_",))
    page.goto("/")
    page.route(re.compile("/api/|/healthz"), lambda route: route.abort())
    waiting = page.get_by_role("heading", name="This needs a connection")
    button(page, "Daily").click()
    expect(waiting).to_be_visible()
    button(page, "Home").click()

    expect(page.locator(".connection")).to_be_visible()
    notice = page.locator(".connection").bounding_box()
    left, right = (button(page, name).bounding_box() for name in ("Statistics", "Sound"))
    assert left["x"] + left["width"] <= notice["x"] < notice["x"] + notice["width"] <= right["x"]

    button(page, "Past games").click()
    expect(waiting).to_be_visible()
    page.unroute_all()
    expect(page.get_by_role("heading", name="Past games")).to_be_visible()


def test_a_slow_screen_shows_that_the_page_is_waiting_and_leaves_the_last_in_sight(page):
    held = hold(page, "**/api/history*")
    button(page, "Past games").click()
    request = held()
    sign = page.locator("html[data-waiting]")
    expect(sign).to_have_count(1)
    expect(button(page, "New game")).to_be_visible()
    request.continue_()
    expect(sign).to_have_count(0)


def test_home_shows_all_that_waits_with_the_most_urgent_first(new_page):
    page = new_page(SMALL)
    solo, daily, _ = (
        call(page, "POST", "/api/games", {"mode": mode}) for mode in ("solo", "daily", "friends")
    )
    page.goto("/")
    expect(button(page, "Continue game")).to_have_accessible_description(re.compile("^Daily"))
    others = page.get_by_role("navigation", name="Also waiting").get_by_role("link")
    expect(others).to_have_text(["Your game", "Friends’ table"])
    expect(others.first).to_have_attribute("href", f"#/game/{solo['id']}")
    assert_usable(page)
    button(page, "Continue game").click()
    expect(page).to_have_url(re.compile(daily["id"]))


def test_a_style_sheet_that_never_came_does_not_stop_other_screens(new_page):
    page = new_page(expected=("ERR_",))
    page.route("**/screens/table/styles/layout.css", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.goto("/")
    button(page, "Settings").click()
    expect(page.get_by_role("heading", name="Settings", exact=True)).to_be_visible()


def test_a_new_game_that_is_slow_to_come_says_so(page):
    held = hold(page, "**/api/games")
    button(page, "New game").click()
    expect(button(page, "New game")).to_have_accessible_description("Getting the cards ready…")
    held().continue_()
    expect(page.locator(".scoreboard")).to_be_visible()


def test_a_new_game_that_comes_after_the_player_has_gone_elsewhere_waits_on_home(page):
    held = hold(page, "**/api/games")
    button(page, "New game").click()
    request = held()
    button(page, "Settings").click()
    page.get_by_role("heading", name="Settings", exact=True).wait_for()
    with page.expect_request_finished():
        request.continue_()
    button(page, "Back").click()
    expect(button(page, "Continue game")).to_have_accessible_description("Hand 1 · Us 0, them 0")
