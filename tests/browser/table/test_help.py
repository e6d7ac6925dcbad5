"""Hints, undo and the memory aid, and the games that do or do not allow them."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SIDEWAYS, assert_accessible, button, resize, set_setting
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
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status

DAILY = {"mode": Mode.DAILY, "day": date(2026, 1, 1)}


def test_a_hint_marks_a_card_and_gives_its_reason(server, page):
    sit(server, positions.following(), page)
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    hint = answer.value.json()
    words = hint["advice"]["explanation"]["words"]
    expect(note(page)).to_contain_text("".join(label(piece) for piece in words))
    assert codes(page.locator(".own.hinted")) == [hint["card"]]
    card(page, hint["card"]).click()
    expect(card(page, hint["card"])).to_have_count(0)
    expect(button(page, "Read the cards")).to_have_count(0)


def label(piece):
    """A card in a sentence shows its rank, and its suit as a picture."""
    return piece["card"][1].replace("T", "10") if piece["card"] else piece["text"]


@pytest.mark.end_to_end
def test_a_hint_leads_on_to_why_not_the_glossary_and_a_reading(server, page):
    sit(server, positions.following(), page)
    button(page, "Hint").click()
    button(page, "Why not…").click()
    dialog = page.get_by_role("dialog")
    cards = dialog.get_by_role("group", name="Ask about").get_by_role("button")
    expect(cards).to_have_count(legal_cards(page).count())
    other = dialog.locator(".why-not-cards button:not(.advised)").first
    other.click()
    expect(dialog.locator("h3").get_by_role("img", name=other.get_attribute("aria-label"))).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")

    button(page, "Read the cards").click()
    expect(dialog.get_by_role("heading", level=3)).to_have_count(3)
    expect(dialog.locator(".honours td").first).to_have_text(re.compile("%|Yes|No"))
    assert_accessible(page)
    page.keyboard.press("Escape")

    resize(page, SIDEWAYS)
    button(page, "Hide").click()
    expect(button(page, "Why not…")).to_have_count(0)

    def with_a_term(route):
        hint = route.fetch().json()
        hint["advice"]["explanation"]["words"] = [{"text": "trumped", "card": None, "term": "ruff"}]
        route.fulfill(json=hint)

    # Whether the coach's own words have a term depends on Hard's card.
    page.route("**/hint", with_a_term)
    button(page, "Hint").click()
    button(page, "trumped").click()
    expect(page.get_by_role("dialog", name="Ruff")).to_contain_text("none of the suit led")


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
    button(game_over(page), "See your result").click()
    expect(page).to_have_url(f"{server.url}/#/daily/2026-01-01")


def test_a_practice_hand_is_played_for_tricks(server, page):
    sit(server, positions.last_trick(Status.GAME_OVER, mode=Mode.PRACTICE), page)
    expect(game_over(page)).to_be_visible()
    tricks = view_of(page)["result"]["tricks"]
    expect(game_over(page)).to_contain_text(f"{tricks['NS']} – {tricks['EW']}")
    expect(page.locator(".scoreboard")).to_contain_text("Practice hand")
