"""Sitting at the table and using it, as a player does."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import button, call
from tests.tables import store_table
from whist import Card

# The table's pauses pass in a twentieth of the time. The socket's far longer watchdog is left alone.
HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms = 0) => wait(action, ms <= 2000 ? ms / 20 : ms);
}"""


def sit(server, table, *pages, hurry=True):
    """Store `table` with these pages' players in its people's seats, open it in each, and return its id."""
    for page in pages:
        call(page, "GET", "/api/me")
        if hurry:
            page.context.add_init_script(HURRY)
    cookies = [page.context.cookies()[0]["value"] for page in pages]
    game_id = store_table(server.database_url, table, *cookies)
    for page in pages:
        page.goto(f"/#/game/{game_id}")
        page.locator(".scoreboard").wait_for()
    return game_id


def view_of(page):
    """The server's view of the game that the page shows."""
    return call(page, "GET", f"/api/games/{page.url.rsplit('/', 1)[1]}")


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def legal_cards(page):
    return page.locator('[aria-label="Your hand"] > [aria-disabled="false"]')


def card(page, code):
    name = re.compile(f"^{Card.parse(str(code)).name}")
    return page.get_by_role("group", name="Your hand").get_by_role("button", name=name)


def codes(cards):
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def trick(page):
    return page.locator(".played:not([aria-hidden])")


def seat(page, place):
    return page.locator(f'.table-seat[data-place="{place}"]')


def note(page):
    return page.locator(".table-note")


def spoken(page):
    """What a screen reader has been told."""
    return page.locator("#stage > .announcer")


def game_over(page):
    return page.get_by_role("dialog", name=re.compile("^Game over"))


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_hand(page, play=lambda page: legal_cards(page).first.click()):
    """Play, with auto play off, until the hand's result shows."""
    result = page.locator("dialog.table-result")
    while True:
        legal_cards(page).or_(result).first.wait_for()
        if result.is_visible():
            return
        play(page)


def play_game(page, **how):
    play_hand(page, **how)
    while not game_over(page).is_visible():
        button(page, "Next hand").press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(0)
        play_hand(page, **how)
