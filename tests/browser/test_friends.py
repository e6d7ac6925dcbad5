"""Making, finding and sitting down at a friends' table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SMALL, assert_accessible, assert_fits, button, call, waiting_games
from tests.serving import running_server


def seat(page, name):
    return page.get_by_role("group", name=name, exact=True)


def open_table(page):
    table = call(page, "POST", "/api/games", {"mode": "friends"})
    page.goto(f"/#/lobby/{table['id']}")
    return table


def test_friends_join_by_link_and_by_code_and_play_the_hosts_rules(new_page):
    host, partner, rival = new_page(), new_page(PHONE, touch=True), new_page(SMALL)
    host.goto("/#/friends")
    host.get_by_label("Your name").fill("Ада")
    button(host, "Make a table").click()
    expect(seat(host, "South")).to_contain_text(re.compile("you.*Ада.*Here.*Host"))
    qr_code = host.get_by_role("img", name="QR code")
    assert qr_code.evaluate("async image => (await image.decode(), image.naturalWidth)") > 0

    partner.goto(host.locator(".invitation-link").inner_text())
    partner.get_by_label("Your name").fill("<b>Bo</b>")
    button(partner, "Sit here, North").tap()
    expect(seat(host, "North")).to_contain_text(re.compile("partner.*<b>Bo</b>.*Here"))

    rival.goto("/#/friends")
    rival.get_by_label("Table code").fill(f" {host.locator('.invitation-code').inner_text().lower()} ")
    rival.keyboard.press("Enter")
    button(rival, "Sit here, East").click()
    expect(seat(rival, "East")).to_contain_text("you")
    button(rival, "Sit here, West").click()
    expect(seat(rival, "West")).to_contain_text("you")
    expect(button(host, "Sit here, East")).to_be_visible()

    for choice in ("Easy", "7", "No trumps"):
        host.get_by_role("radio", name=choice, exact=True).check()
    host.get_by_role("switch", name="Rubber").check()
    expect(rival.get_by_role("definition")).to_have_text(["Easy", "7", "No trumps", "Off", "A rubber"])
    expect(rival.get_by_role("status").first).to_have_text("Waiting for Ада to start.")
    expect(button(rival, "Start game")).to_be_hidden()
    assert_fits(rival)
    assert_accessible(rival)

    button(host, "Start game").click()
    for page in (host, partner, rival):
        expect(page).to_have_url(re.compile("#/game/"))
    game = waiting_games(rival)[0]
    assert (game["seat"], game["target"], game["trump"], game["seats"]["E"]["level"]) == (
        "W",
        7,
        None,
        "easy",
    )


def test_a_guest_becomes_the_host_when_the_host_leaves(new_page):
    host, visitor = new_page(), new_page()
    table = open_table(host)
    visitor.goto(f"/#/join/{table['code']}")
    button(visitor, "Sit here, East").click()
    expect(seat(host, "East")).to_contain_text("Here")
    button(host, "Leave").click()
    expect(button(host, "Make a table")).to_be_visible()
    expect(seat(visitor, "East")).to_contain_text("Host")
    expect(button(visitor, "Start game")).to_be_visible()


def test_a_wrong_code_a_bad_name_and_a_late_arrival_are_explained(new_page):
    host, visitor = new_page(), new_page(expected=("403", "404", "422"))
    visitor.goto("/#/join/AAAAAA")
    expect(visitor.get_by_role("alert")).to_contain_text("code")

    visitor.get_by_label("Your name").fill("x" * 200)
    button(visitor, "Make a table").click()
    expect(visitor.get_by_label("Your name")).to_have_attribute("aria-invalid", "true")
    assert waiting_games(visitor) == []

    table = call(host, "POST", "/api/games", {"mode": "friends"})
    visitor.goto(f"/#/join/{table['code']}")
    expect(visitor.get_by_text("Pick a seat to join.")).to_be_visible()
    call(host, "POST", f"/api/games/{table['id']}/start", {})
    expect(visitor.get_by_text("The game has begun, but you can still join")).to_be_visible()


@pytest.fixture
def named_server():
    with running_server(env={"WHIST_PUBLIC_URL": "http://whist.test"}) as server:
        yield server


def test_the_link_is_copied_on_plain_http(named_server, new_page):
    page = new_page(base_url=named_server.url.replace("127.0.0.1", "whist.test"))
    page.goto("/#/friends")
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(page, "Make a table").click()
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()

    page.get_by_label("Your name").clear()
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(re.compile(r"^http://whist\.test/#/join/\w{6}$"))


def test_the_lobby_believes_a_lower_version_after_a_restore(page):
    table = call(page, "POST", "/api/games", {"mode": "friends"})
    lost = table | {"version": 50, "seats": table["seats"] | {"N": table["seats"]["S"] | {"name": "Zoe"}}}
    page.route(f"**/api/games/{table['id']}", lambda route: route.fulfill(json=lost))
    page.goto(f"/#/lobby/{table['id']}")
    expect(button(page, "Sit here, North")).to_be_visible()


def test_someone_whose_seat_is_freed_is_told_and_led_back_and_once_removed_is_offered_nothing(page, new_page):
    friend = new_page(expected=["403"])
    path = (
        f"/api/games/{(game := call(page, 'POST', '/api/games', {'mode': 'friends', 'level': 'easy'})['id'])}"
    )
    call(friend, "POST", f"{path}/join", {"seat": "E"})
    call(page, "POST", f"{path}/start", {})
    [watcher] = call(page, "POST", f"{path}/seats", {"seat": "E"})["watchers"]
    friend.goto("/#/")
    friend.get_by_role("link", name="Friends’ table (watching)").click()
    friend.get_by_text("The host has changed the seats").wait_for()
    assert game in friend.url
    call(page, "POST", f"{path}/remove", {"watcher": watcher["number"]})
    friend.get_by_text("The host has removed you").wait_for()
    expect(button(friend, "Ask to play")).to_have_count(0)
