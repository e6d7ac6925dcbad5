"""How a hand that has been played shows in the player's record."""

from playwright.sync_api import expect

from tests.browser.helpers import button, call
from tests.browser.table import positions
from tests.browser.table.player import legal_cards, sit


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
