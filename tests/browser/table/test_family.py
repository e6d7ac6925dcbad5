from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SMALL, assert_accessible, assert_fits, button, call
from tests.browser.table.player import hand, sit, view_of
from tests.tables import table_where
from whist.club.table.setup import Mode
from whist.club.table.state import Status

HIDE = "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"


def test_a_latecomer_watches_calls_the_host_back_and_is_seated(server, new_page):
    host, late = new_page(SMALL), new_page(PHONE, expected=["403"])
    sit(server, table_where(lambda table: table.status is Status.HAND_OVER, mode=Mode.FRIENDS), host)
    button(host, "Say…").click()
    button(host, "Well played!").click()
    host.evaluate(HIDE)
    late.goto(f"/#/join/{view_of(host)['code']}")
    late.get_by_label("Your name").fill("Bo")
    button(late, "Ask to play").click()
    late.get_by_text("Well played!").wait_for()
    assert_accessible(late)
    expect(host).to_have_title("● Bo would like to play — At the table · Whist Club")

    button(host.get_by_role("dialog"), "People").click()
    host.get_by_role("switch", name="Allow hints").click()
    button(host, "Give a seat").wait_for()
    assert_accessible(host)
    assert_fits(host)
    button(host, "Give a seat").click()
    button(host, "North: CPU player").click()
    button(late, "Next hand").click()
    button(host.get_by_role("dialog", name="People"), "Close").click()
    button(host, "Next hand").click()
    expect(hand(late)).to_have_count(13)
    expect(button(late, "Hint")).to_be_visible()


def test_start_game_is_in_a_phones_first_screen(new_page):
    page = new_page(SMALL)
    page.goto(f"/#/lobby/{call(page, 'POST', '/api/games', {'mode': 'friends'})['id']}")
    expect(button(page, "Start game")).to_be_in_viewport(ratio=1)
