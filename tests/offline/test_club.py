from playwright.sync_api import expect

from tests.browser.helpers import button, call
from tests.browser.table.player import legal_cards, play_hand
from tests.offline.pages import own_cards, play_a_card, ready, visitor
from tests.serving import until


def test_a_player_who_does_not_choose_the_download_gets_none(new_page):
    page, asked = visitor(new_page), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    button(page, "New game").click()
    play_a_card(page)
    assert not [url for url in asked if "runtime/" in url or "worker/" in url]


def test_hands_played_with_no_server_join_the_record_when_it_is_back(new_page, server):
    page = visitor(new_page, expected=["WebSocket"], target=9)
    page.goto("/")
    page.get_by_role("link", name="Play offline").click()
    expect(page.get_by_text("MB, once")).to_be_visible()
    button(page, "Download").click()
    ready(page)
    page.goto("/#/")
    button(page, "New game").click()
    legal_cards(page).first.wait_for()

    server.kill()
    page.goto("/#/")
    page.reload()
    expect(page.get_by_text("Your game is waiting for the server")).to_be_visible()
    button(page, "New game").click()
    play_hand(page)
    on_the_device = page.url

    server.start()
    until(lambda: call(page, "GET", "/api/history")["games"], "the hand to come up")
    page.goto("/#/")
    expect(page.get_by_role("link", name="Your game")).to_be_visible()
    button(page, "Continue game").click()
    button(page, "Next hand").click()
    assert (page.url, own_cards(page)) == (on_the_device, 13)
    page.goto("/#/statistics")
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    assert call(page, "GET", "/api/statistics")["all_time"]["totals"]["medium"]["hands"] == 1
