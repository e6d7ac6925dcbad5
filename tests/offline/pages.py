"""Reaching into a page whose games are on the device."""

from playwright.sync_api import expect

from tests.browser.helpers import eventually
from tests.browser.table.player import PAUSES, hand, legal_cards

QUICK = {"singleClick": True, "autoPlay": "off", "pointers": False}
OUTAGE = ("ERR_", "net::", "favicon")


def visitor(new_page, expected=(), base_url=None, **settings):
    options = {"base_url": base_url} if base_url else {}
    page = new_page(
        service_workers="allow", settings=QUICK | settings, expected=(*OUTAGE, *expected), **options
    )
    page.context.add_init_script(PAUSES)
    return page


def ready(page):
    expect(page.get_by_text("Ready to play offline")).to_be_visible()


def ask(page, call):
    """The answer to one of client/api.js's calls, such as `statistics()`."""
    return page.evaluate(f"async () => (await import('./static/client/api.js')).api.{call}")


def stored_cards(page):
    return len(ask(page, f"game('{page.url.rpartition('/')[2]}').view()")["hand"])


def own_cards(page):
    """How many cards the player holds at their next turn, on the screen and in the stored game alike."""
    legal_cards(page).first.wait_for()
    held = stored_cards(page)
    expect(hand(page)).to_have_count(held)
    return held


def play_a_card(page):
    held = own_cards(page)
    legal_cards(page).first.click()
    expect(hand(page)).to_have_count(held - 1)
    # The page draws a card as played before it is stored, and a reload could come between the two.
    eventually(page, lambda: stored_cards(page) == held - 1, "the card to be stored")
