"""Hints, undo and the memory aid, and the games that do or do not allow them."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.helpers import button, set_setting
from tests.browser.table import positions
from tests.browser.table.player import (
    card,
    codes,
    game_over,
    hand,
    hold_won_tricks,
    legal_cards,
    note,
    seat,
    sit,
    trick,
    view_of,
)
from tests.tables import table_where
from whist.club.table.setup import Mode
from whist.club.table.state import Status

DAILY = {"mode": Mode.DAILY, "day": date(2026, 1, 1)}


def test_a_hint_marks_a_card_and_gives_its_reason(server, page):
    sit(server, positions.following(), page)
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    hint = answer.value.json()
    expect(note(page)).to_have_text(hint["reason"])
    assert codes(page.locator(".own.hinted")) == [hint["card"]]
    card(page, hint["card"]).click()
    expect(card(page, hint["card"])).to_have_count(0)
    expect(note(page)).not_to_have_text(hint["reason"])


def test_undo_goes_back_to_the_last_decision_even_in_the_middle_of_the_replies(server, page):
    sit(server, positions.following(), page)
    hold_won_tricks(page)
    held, legal = codes(hand(page)), codes(legal_cards(page))
    with page.expect_response("**/plays"):
        legal_cards(page).first.click()
    button(page, "Undo").click()
    expect(hand(page)).to_have_count(len(held))
    expect(trick(page)).to_have_count(3)
    assert (codes(hand(page)), codes(legal_cards(page))) == (held, legal)


def test_the_memory_aid_shows_the_trumps_out_and_the_voids(server, page):
    def west_has_shown_out(table):
        shown_out = any(
            player == "W" and each.suit is not done.led
            for done in table.game.hand.tricks
            for player, each in done.plays
        )
        return table.turn and shown_out

    sit(server, table_where(west_has_shown_out), page)
    expect(page.locator(".memory-aid")).to_be_hidden()
    set_setting(page, "memoryAid", True)
    aid = view_of(page)["aid"]
    ranks = " ".join(aid["trumps_out"]).replace("T", "10") or "none"
    expect(page.locator(".memory-aid")).to_have_text(f"Trumps out: {ranks}")
    expect(seat(page, "left").get_by_role("img", name="Has no")).to_have_count(len(aid["voids"]["W"]))


def test_the_daily_gives_no_help_and_ends_at_its_result(server, page):
    sit(server, positions.following(**DAILY), page, memoryAid=True)
    expect(page.get_by_role("region", name="Score")).to_contain_text("Daily")
    for help_ in (button(page, "Hint"), button(page, "Undo"), page.locator(".memory-aid")):
        expect(help_).to_be_hidden()

    sit(server, positions.won_game(**DAILY), page)
    page.route(
        "**/screens/daily/index.js",
        lambda route: route.fulfill(body="export const show = () => {}", content_type="text/javascript"),
    )
    button(game_over(page), "See your result").click()
    expect(page).to_have_url(f"{server.url}/#/daily/2026-01-01")


def test_a_practice_hand_is_played_for_tricks(server, page):
    sit(server, positions.last_trick(Status.GAME_OVER, mode=Mode.PRACTICE), page)
    expect(game_over(page)).to_be_visible()
    tricks = view_of(page)["result"]["tricks"]
    expect(game_over(page)).to_contain_text(f"{tricks['NS']} – {tricks['EW']}")
    expect(page.locator(".scoreboard")).to_contain_text("Practice hand")
