from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, SIDEWAYS, SMALL, assert_usable, button, call


def rated(page, **changes):
    """The server's own answer for a new player, with the figures of one who has played."""
    parts = [
        ("leads", 0.05, "long-suit"),
        ("following", 0.2, "second-and-third"),
        ("ruffing", -0.01, "ruffing"),
    ]
    figures = {
        "rating": 1240,
        "error": 40,
        "hands": 60,
        "level": "easy",
        "parts": [
            {"part": part, "cost": cost, "lesson": lesson, "theme": "ruffing"} for part, cost, lesson in parts
        ],
        "weakest": "following",
        "change": {"hands": 30, "points": 190, "error": 80},
        "history": [
            {"at": f"2026-03-{day:02}T12:00:00Z", "rating": 1040 + 20 * day, "error": 140 - 10 * day}
            for day in range(1, 11)
        ],
    }
    return call(page, "GET", "/api/rating") | figures | changes


def finish_a_hand(page):
    view = call(page, "POST", "/api/games", {"mode": "solo", "level": "easy"})
    while view["status"] == "playing":
        play = {"card": view["legal"][0], "version": view["version"]}
        view = call(page, "POST", f"/api/games/{view['id']}/plays", play)


def test_a_hand_is_judged_on_opening_statistics_and_is_too_few(page):
    finish_a_hand(page)
    page.goto("/#/statistics")
    expect(page.locator(".rating")).to_contain_text("A rating needs 10 hands")
    expect(page.locator(".rating")).to_contain_text("you have 1.")
    expect(page.locator(".rating-progress")).to_be_hidden()


def test_a_rating_leads_to_the_lesson_for_the_weakest_part(page):
    own = rated(page)
    page.route("**/api/rating*", lambda route: route.fulfill(json=own))
    page.goto("/#/statistics")
    expect(page.locator(".rating")).to_contain_text("1240 give or take 80, from 60 hands")
    expect(page.locator(".rating")).to_contain_text("You are getting better")
    expect(page.get_by_role("img", name="Your playing rating: 1060 on")).to_be_visible()
    assert_usable(page, SMALL, PHONE, SIDEWAYS, DESKTOP)
    button(page, "Take the lesson").press("Enter")
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Second low")


def test_home_suggests_the_nearest_level_once(page):
    finish_a_hand(page)
    own = rated(page, level="hard", waiting=0)
    page.route("**/api/rating*", lambda route: route.fulfill(json=own))
    page.reload()
    expect(button(page, "Try Hard")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Today’s puzzle")).to_be_visible()
