"""The Daily, the leaderboards, the statistics and the profile, as a player meets them."""

import json
import re
from contextlib import closing
from datetime import date, timedelta
from itertools import chain, repeat

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SIDEWAYS, SMALL, assert_usable, button, call, resize
from tests.dailies import daily_table, member_of, settle, store_game, store_results, store_yardsticks
from whist.club.daily.ranking import DailyResult
from whist.store.opening import open_database

DAY = date(2025, 3, 10)
MARKUP = "<img src=x> مريم"


@pytest.fixture(scope="module")
def database(server):
    with closing(open_database(server.database_url)) as opened:
        yield opened


def give_daily(page, database, day):
    call(page, "GET", "/api/me")
    [cookie] = page.context.cookies()
    store_game(database, daily_table(day), member_of(database, cookie["value"]))
    return daily_table(day)


def bring_midnight(page):
    """March 10 has a moment left when the page first asks, and is over whenever it asks again."""
    today = call(page, "GET", "/api/daily")
    answers = chain([{"day": "2025-03-10", "seconds_left": 0.3}], repeat({"day": "2025-03-11"}))
    page.route("**/api/daily", lambda route: route.fulfill(json=today | next(answers)))


def test_the_day_and_countdown_are_the_servers_and_play_leads_to_the_table(new_page):
    page = new_page(SMALL, timezone_id="Pacific/Kiritimati")
    page.clock.set_fixed_time("2031-06-15T12:00:00Z")
    today = call(page, "GET", "/api/daily")
    page.goto("/")
    button(page, "Daily").click()
    expect(page.get_by_role("link", name="today")).to_have_attribute("data-day", today["day"])
    hours, minutes, seconds = map(int, page.get_by_role("timer").inner_text().split(":"))
    assert abs(hours * 3600 + minutes * 60 + seconds - today["seconds_left"]) < 600
    expect(button(page, "Later month")).to_be_disabled()
    assert_usable(page)
    button(page, "Play today’s Daily").click()
    expect(page).to_have_url(re.compile("#/game/"))
    page.go_back()
    expect(button(page, "Continue the Daily")).to_be_visible()


def test_the_play_button_is_in_sight_on_a_phone_held_either_way(page):
    page.goto("/#/daily")
    for size in (SMALL, SIDEWAYS):
        resize(page, size)
        expect(button(page, "Play today’s Daily")).to_be_in_viewport(ratio=1)


def test_the_screen_moves_on_at_midnight(page):
    bring_midnight(page)
    page.goto("/#/daily")
    expect(page.get_by_role("heading", name="Tuesday, March 11")).to_be_visible()


def test_the_calendar_is_worked_by_keyboard(page):
    page.goto("/#/daily/2025-04-02")
    page.get_by_role("link", name="April 2", exact=False).first.focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("heading", name="March 2025")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Tuesday, March 25")).to_be_visible()
    expect(button(page, "Play unranked")).to_be_visible()


def test_a_result_leads_to_its_board_and_shares_no_spoiler(new_page, database):
    page = new_page(SMALL, permissions=["clipboard-read", "clipboard-write"])
    table = give_daily(page, database, DAY)
    store_results(database, DAY, dict.fromkeys([*map(str, range(54)), MARKUP], DailyResult(7, 0, 1, 13)))
    page.goto(f"/#/daily/{DAY}")
    expect(page.get_by_text("56th of 56 players")).to_be_visible()
    expect(page.get_by_text("Par to come")).to_have_count(len(table.finished))
    button(page, "Share").focus()
    store_yardsticks(database, DAY)
    expect(page.get_by_text("Level with par")).to_have_count(len(table.finished))
    assert_usable(page)

    page.keyboard.press("Enter")
    expect(page.get_by_text("Result copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Whist Club Daily, Mar 10, 2025",
        f"{'🟨' * len(table.finished)} against par",
        "56th of 56",
        page.url,
    ]

    button(page, "Leaderboard").click()
    expect(page.get_by_role("row", name=re.compile("^56 .* You"))).to_be_in_viewport()
    expect(page.get_by_role("row", name=re.compile("^Yardstick .* CPU"))).to_have_count(3)
    expect(page.get_by_role("rowheader", name=MARKUP)).to_be_visible()
    assert_usable(page)
    settle(database)
    page.get_by_role("radio", name="Week").check()
    expect(page.get_by_role("columnheader", name="Points")).to_be_visible()
    button(page, "Earlier").click()
    expect(page.get_by_text("Nobody has a ranked result here")).to_be_visible()


def test_an_unplayed_days_scores_wait_to_be_asked_for(page, database):
    day = DAY + timedelta(20)
    store_results(database, day, {"Al": DailyResult(5, 3, 4, 26)})
    page.goto(f"/#/leaderboards?day={day}")
    expect(page.get_by_role("row", name="1 Al", exact=True)).to_be_visible()
    button(page, "Show scores anyway").click()
    expect(page.get_by_role("row", name="1 Al 5–3 4 6.5")).to_be_visible()
    store_results(database, day + timedelta(1), {"Bo": DailyResult(5, 3, 4, 26)})
    button(page, "Later").click()
    expect(page.get_by_role("row", name="1 Bo", exact=True)).to_be_visible()


def test_todays_board_becomes_yesterdays_at_midnight(page):
    bring_midnight(page)
    page.goto("/#/leaderboards")
    expect(page.get_by_role("heading", name="Yesterday")).to_be_visible()


def test_a_session_is_reset_apart_from_all_time(page, database):
    resize(page, SMALL)
    hands = str(len(give_daily(page, database, DAY + timedelta(30)).finished))
    played = page.locator("dt:text-is('Hands played') + dd")
    button(page, "Statistics").click()
    expect(played).to_have_text(hands)
    expect(page.get_by_text("Chance gives 4.00")).to_be_visible()
    assert_usable(page)
    page.get_by_role("radio", name="Session").check()
    button(page, "Reset session").click()
    button(page, "Reset").click()
    expect(played).to_have_text("0")
    page.get_by_role("radio", name="All time").check()
    expect(played).to_have_text(hands)
    page.get_by_label("Games to count").select_option("Easy")
    expect(played).to_have_text("0")


def test_a_player_is_named_carried_to_a_phone_downloaded_and_deleted(new_page):
    laptop, phone = new_page(expected=["422"]), new_page(SMALL)
    laptop.goto("/#/profile")
    for name, answer in (("Partner", "already uses that word"), (MARKUP, "Name saved")):
        laptop.get_by_label("Your name").fill(name)
        laptop.keyboard.press("Enter")
        expect(laptop.get_by_text(answer)).to_be_visible()
    button(laptop, "Make a transfer link").click()
    code = laptop.locator(".transfer-code").inner_text()
    assert_usable(laptop)

    phone.goto("/#/profile")
    phone.get_by_label("Code or link").fill(code.lower())
    assert_usable(phone)
    button(phone, "Continue").click()
    expect(phone.get_by_role("heading", name=MARKUP)).to_be_visible()
    assert_usable(phone)
    button(phone, "Play as this player").click()
    expect(button(phone, "New game")).to_be_visible()

    laptop.keyboard.press("Escape")
    expect(laptop.get_by_text("signed in on 2 devices")).to_be_visible()
    button(laptop, "Revoke the link").click()
    expect(button(laptop, "Sign them out")).to_be_visible()
    button(laptop, "Leave them").click()
    expect(laptop.get_by_text("No link is active. You are signed in on 2 devices")).to_be_visible()
    with laptop.expect_download() as download:
        button(laptop, "Download my data").click()
    assert json.loads(download.value.path().read_bytes())["players"][0]["name"] == MARKUP
    button(laptop, "Delete my data").click()
    button(laptop, "Delete everything").click()
    expect(button(laptop, "New game")).to_be_visible()
    assert call(phone, "GET", "/api/me")["name"] != MARKUP
