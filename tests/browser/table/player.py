"""Sitting at the table and using it, as a player does."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import button, call, set_setting
from tests.tables import store_table
from whist import Card

# The table's pauses pass in a twentieth of the time, except those of `hold` ms or more, which never end.
# The socket's far longer watchdog is left alone.
PAUSES = """if (!window.pauses) {
    window.pauses = { hold: Infinity, asked: [] };
    const wait = setTimeout;
    window.setTimeout = (action, ms = 0) => {
        if (ms > 2000) return wait(action, ms);
        pauses.asked.push(ms);
        return wait(action, ms < pauses.hold ? ms / 20 : 1e9);
    };
}"""


def sit(server, table, *pages, **settings):
    """Store `table` with these pages' players in its people's seats, open it in each, and return its id."""
    for page in pages:
        call(page, "GET", "/api/me")
    game_id = store_table(server.database_url, table, *(page.context.cookies()[0]["value"] for page in pages))
    for page in pages:
        if page.url == "about:blank":
            page.add_init_script(PAUSES)
        for key, value in settings.items():
            set_setting(page, key, value)
        page.evaluate("document.querySelector('main')?.classList.add('left')")
        page.goto(f"/#/game/{game_id}")
        page.locator("main:not(.left) .scoreboard").wait_for()
    return game_id


def hold_won_tricks(page):
    """From now on a finished trick stays on the table until it is tapped."""
    legal_cards(page).first.wait_for()
    page.evaluate("pauses.hold = 1000")


def outwait_pauses(page):
    """Once it is the player's turn, let every pause that has begun end. Timers always end in order."""
    legal_cards(page).first.wait_for()
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 2000))")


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
    """The dialog that ends a game, or a table that has only one hand."""
    return page.get_by_role("dialog", name=re.compile("^(Game|Hand) over"))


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


def finish_hand(*pages):
    """Over HTTP, which is quicker than by hand. Each page must follow, and play no card itself."""
    for page in pages:
        set_setting(page, "autoPlay", "off")
    by_seat = {view_of(page)["seat"]: page for page in pages}
    view = view_of(page := pages[0])
    while view["status"] == "playing":
        view = view_of(page := by_seat.get(view["turn"], page))
        if view["legal"]:
            move = {"card": view["legal"][0], "version": view["version"]}
            view = call(page, "POST", f"/api/games/{view['id']}/plays", move)


def play_game(page, **how):
    play_hand(page, **how)
    while not game_over(page).is_visible():
        expect(button(page, "Next hand")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(0)
        play_hand(page, **how)
