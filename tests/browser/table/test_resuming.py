"""Whatever interrupts a game, it goes on from the same position."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, call, eventually, hold, wait_until, waiting_games
from tests.browser.table import positions
from tests.browser.table.player import card, codes, game_over, hand, legal_cards, sit, trick, view_of
from tests.serving import running_server


def test_a_refresh_and_a_second_tab_show_the_same_position_and_keep_in_step(server, page):
    sit(server, positions.following(), page)
    held = codes(hand(page))
    page.reload()
    second = page.context.new_page()
    second.goto(page.url)
    for tab in (page, second):
        expect(trick(tab)).to_have_count(3)
        assert codes(hand(tab)) == held

    legal_cards(second).first.click()
    for tab in (page, second):
        expect(hand(tab)).to_have_count(len(held) - 1)
        legal_cards(tab).first.wait_for()
    assert codes(legal_cards(page)) == codes(legal_cards(second))
    second.close()


def test_the_end_of_a_game_comes_back_after_a_refresh(server, page):
    sit(server, positions.won_game(), page)
    page.reload()
    expect(game_over(page)).to_contain_text("you win")
    expect(button(page, "Play again")).to_be_focused()


def test_a_double_click_plays_one_card(server, page):
    sit(server, positions.opening_lead(), page)
    legal_cards(page).nth(3).dblclick()
    expect(hand(page)).to_have_count(12)
    legal_cards(page).first.wait_for()
    assert len(view_of(page)["hand"]) == 12


def test_a_card_moves_before_the_server_answers_and_comes_back_if_it_refuses(server, new_page):
    table, page = positions.opening_lead(), new_page(expected=("429",))
    sit(server, table, page)
    held = hold(page, "**/plays")
    chosen = positions.legal(table)[0]
    card(page, chosen).click()
    expect(trick(page)).to_have_accessible_name(f"You: {chosen.name}")

    held().fulfill(status=429, json={"detail": "Too fast."})
    expect(page.get_by_role("alert")).to_have_text("Too fast.")
    expect(card(page, chosen)).to_have_attribute("aria-disabled", "false")
    expect(trick(page)).to_have_count(0)


def test_a_tab_that_missed_everything_catches_up_at_its_next_card(server, new_page):
    page = new_page(expected=("409",))
    page.route_web_socket("**/socket", lambda silent: None)
    game_id = sit(server, positions.opening_lead(), page)
    for _ in range(4):
        view = view_of(page)
        call(
            page,
            "POST",
            f"/api/games/{game_id}/plays",
            {"card": view["legal"][-1], "version": view["version"]},
        )

    legal_cards(page).first.click()
    expect(hand(page)).to_have_count(9)
    assert set(codes(hand(page))) == set(view_of(page)["hand"])


@pytest.mark.end_to_end
def test_a_card_played_while_the_server_is_down_is_kept_and_the_page_says_so(new_page):
    with running_server() as server:
        table, page = (
            positions.opening_lead(),
            new_page(base_url=server.url, expected=("net::ERR", "WebSocket")),
        )
        sit(server, table, page)
        chosen, notice = positions.legal(table)[0], page.locator(".connection")
        legal_cards(page).first.wait_for()

        server.kill()
        card(page, chosen).click()
        expect(notice).to_contain_text("Reconnecting")
        server.start()

        expect(notice).to_have_count(0)
        legal_cards(page).first.wait_for()
        assert view_of(page)["plays"][0] == str(chosen)
        page.close()


def test_no_close_request_shuts_the_result(server, page):
    sit(server, positions.hand_over(), page)
    result = page.get_by_role("dialog")
    for _ in range(2):
        for _ in range(3):
            page.evaluate("document.activeElement.blur()")
            page.keyboard.press("Escape")
        expect(result).to_be_visible()
        # As in a browser that does not know the attribute.
        result.evaluate("dialog => dialog.removeAttribute('closedby')")
    button(page, "Next hand").click()
    expect(result).to_have_count(0)


def test_back_closes_one_dialog_at_a_time_and_only_then_leaves_the_table(server, page):
    sit(server, positions.opening_lead(), page)
    at_the_table = page.url
    button(page, "Settings").click()
    button(page, "Restore defaults").click()
    for still_open in (1, 0):
        page.go_back()
        expect(page.locator("dialog")).to_have_count(still_open)
        expect(page).to_have_url(at_the_table)
    expect(hand(page)).to_have_count(13)
    page.go_back()
    expect(button(page, "New game")).to_be_visible()


def test_play_again_on_an_old_result_asks_before_replacing_a_game(server, page):
    sit(server, positions.won_game(), page)
    button(page, "Play again").wait_for()
    going_on = call(page, "POST", "/api/games", {"mode": "solo"})["id"]
    button(page, "Play again").click()
    expect(button(page, "Keep it")).to_be_focused()
    page.keyboard.press("Enter")
    assert waiting_games(page)[0]["id"] == going_on


@pytest.mark.parametrize("learns_by", ["socket", "card"])
def test_the_table_believes_a_lower_version_after_a_restore(server, new_page, learns_by):
    page, sockets = new_page(expected=("409",)), []
    page.route_web_socket("**/socket", lambda socket: sockets.append(socket))

    def from_before_the_restore(route):
        view = route.fetch().json()
        route.fulfill(json=view | {"version": view["version"] + 50, "score": {"NS": 88, "EW": 0}})

    page.route(re.compile(r"/api/games/\w+$"), from_before_the_restore, times=1)
    sit(server, positions.opening_lead(), page)
    points = page.locator(".side-points").first
    expect(points).to_have_text("88")
    legal_cards(page).first.wait_for()
    if learns_by == "socket":
        eventually(page, lambda: sockets, "the socket")[0].send(json.dumps(view_of(page)))
    else:
        legal_cards(page).first.click()
    expect(points).not_to_have_text("88")


@pytest.mark.end_to_end
def test_the_gear_works_offline_and_keeps_the_cards_that_it_has(server, new_page):
    page = new_page(expected=("ERR_", "WebSocket"))
    sit(server, positions.opening_lead(), page)
    wait_until(page, "performance.getEntriesByName(`${origin}/static/words/settings.js`).length")
    page.evaluate("import('/static/screens/table/dialogs/settings.js').then(() => null)")
    page.context.set_offline(True)
    button(page, "Settings").click()
    page.get_by_role("radio", name="Modern").check()
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    expect(page.locator('.own use[href^="#classic-"]')).to_have_count(13)
