"""How a hand that has been played shows in the player's record."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import button, call
from tests.browser.table import positions
from tests.browser.table.player import legal_cards, sit
from tests.tables import store_table
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status


def test_a_hand_with_a_hint_is_counted_unless_the_player_says_not(server, page):
    game_id = sit(server, positions.last_trick(), page, autoPlay="off")
    game = f"/api/games/{game_id}"
    call(page, "POST", f"{game}/hint", {"version": call(page, "GET", game)["version"]})
    legal_cards(page).click()
    button(page, "Next hand").wait_for()
    page.goto("/#/statistics")
    played = page.locator("dt:text-is('Hands played') + dd")
    expect(played).to_have_text("1")
    page.get_by_role("switch", name="Count assisted games").uncheck()
    expect(played).to_have_text("0")


def test_past_games_tell_a_second_try_from_a_replay(page):
    played = positions.hand_over().game.hand
    hand = {"deal": str(played.deal), "dealer": played.dealer, "trump": played.trump}
    for origin in ("retry", "replay"):
        start = hand | {"plays": [str(card) for card in played.plays[:48]]}
        view = call(page, "POST", "/api/practice", {"hand": start, "seat": "S", "origin": origin})
        call(
            page,
            "POST",
            f"/api/games/{view['id']}/plays",
            {"card": view["legal"][0], "version": view["version"]},
        )
    button(page, "Past games").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["A deal replayed", "A second try"])


def test_back_from_a_hand_returns_to_its_place_in_past_games(server, page):
    call(page, "GET", "/api/me")
    for _ in range(17):
        store_table(server.database_url, positions.hand_over(), page.context.cookies()[0]["value"])
    button(page, "Past games").click()
    button(page, "Earlier games").click()
    hands = page.get_by_role("link", name="Review Hand")
    expect(hands).to_have_count(17)
    hands.last.click()
    page.locator(".screen-board").wait_for()
    page.go_back()
    expect(hands).to_have_count(17)
    expect(hands.last).to_be_in_viewport()
    expect(hands.last).to_be_focused()

    button(page, "Back").click()
    button(page, "Past games").click()
    expect(hands).to_have_count(15)
    expect(hands.first).to_be_in_viewport()


def test_a_single_hand_is_not_called_a_game(server, page):
    sit(server, positions.last_trick(Status.GAME_OVER, mode=Mode.PRACTICE), page)
    expect(page.get_by_role("dialog")).to_have_accessible_name(re.compile("^Hand over: you took"))
    sit(server, positions.won_game(), page)
    expect(page.get_by_role("dialog")).to_have_accessible_name("Game over: you win!")
