"""The review, and the ways that a deal travels: history, export, import and links."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL,
    assert_apart,
    assert_usable,
    button,
    call,
    resize,
    set_setting,
)
from tests.browser.table.player import PAUSES, finish_hand, view_of
from tests.formats.pbn.samples import DEAL, RECORD
from tests.rules.hands import random_hand
from tests.tables import new_table, store_table
from whist import Seat
from whist.club.tables.events import By, Played
from whist.formats import pbn

HAND = random_hand(7)
"""Random cards, so that South is sure to have made mistakes."""


@pytest.fixture
def game_id(page, server):
    """A table of the page's player, at which HAND has been played."""
    call(page, "PUT", "/api/me", {"name": "Ann & Bo"})
    plays = (play for trick in HAND.tricks for play in trick.plays)
    events = (Played(seat, card, By.PERSON if seat is Seat.SOUTH else By.CPU) for seat, card in plays)
    table = new_table(hand=HAND.rewind()).record(*events)
    return store_table(server.database_url, table, page.context.cookies()[0]["value"])


def cards_in(page, group):
    return page.get_by_role("group", name=group).locator(".face")


def test_a_hand_is_reviewed_from_the_history_and_tried_again_from_a_mistake(page, game_id):
    set_setting(page, "autoPlay", "off")
    page.goto("/#/history")
    hand = page.get_by_role("link", name="Review Hand 1")
    expect(hand).to_contain_text(f"{HAND.tricks_won('NS')}–{HAND.tricks_won('EW')}")
    assert_usable(page, SMALL)
    hand.click()
    expect(cards_in(page, "cards")).to_have_count(52)
    story = page.locator(".story-lines p:has(.icon)")
    expect(story).to_have_count(3)
    expect(story.nth(1)).to_contain_text("The card that mattered most was your")

    for size in (SIDEWAYS, SMALL, DESKTOP):
        resize(page, size)
        assert_apart(page, ".plate, .top > .rows, .bottom > .rows")
        assert_apart(page, ":is(.top, .bottom) > .rows, .left .face:last-child, .right .face:first-child")

    page.keyboard.press("ArrowRight")
    expect(cards_in(page, "On the table")).to_have_accessible_name(re.compile(HAND.plays[0].name))
    for name in ("Next trick", "Next trick", "Previous card"):
        button(page, name).click()
    expect(cards_in(page, "On the table")).to_have_count(3)
    expect(cards_in(page, "cards")).to_have_count(45)
    page.keyboard.press("End")
    button(page, "Why?").click()
    expect(page.locator(".partners-card")).to_contain_text("only legal card")

    expect(page.get_by_role("status")).to_contain_text("mistake")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".chart")).to_have_accessible_name(re.compile(rf"open: .*{HAND.tricks_won('NS')}\.$"))
    costliest = page.locator(".costliest button")
    expect(costliest).to_have_count(3)
    trick = int(re.search(r"Trick (\d+)", costliest.first.inner_text())[1])
    costliest.first.click()
    before = HAND.rewind(HAND.plays.index(HAND.played_by(Seat.SOUTH)[trick - 1]))
    expect(page.locator(".commentary")).to_contain_text("was better than")
    expect(page.locator(".commentary")).to_be_focused()
    expect(page.locator(".options")).to_be_hidden()
    page.locator(".commentary").get_by_text("Numbers").click()
    expect(page.locator(".options tbody tr")).to_have_count(len(before.legal_cards))
    assert_usable(page, SIDEWAYS, (3840, 2160), PHONE)

    button(page, "Read the cards").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"What you could know before playing to trick {trick}")
    page.keyboard.press("Escape")

    button(page, "Try again from here").click()
    page.wait_for_url("**/game/*")
    view = call(page, "GET", f"/api/games/{page.url.rpartition('/')[2]}")
    assert (view["mode"], view["plays"]) == ("practice", list(map(str, before.plays)))
    finish_hand(page)
    page.reload()
    button(page, "Back to the review").click()
    expect(page.locator(".place")).to_contain_text(f"Trick {trick}")


def test_a_friend_follows_a_link_plays_and_compares(page, new_page, game_id):
    page.goto(f"/#/review/{game_id}/1")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export hand").click()
    assert pbn.read(download.value.path().read_bytes()).boards[0].hand == HAND
    button(page, "Challenge a friend").click()
    link = page.get_by_label("Link to this deal").input_value()

    friend = new_page(SMALL, settings={"autoPlay": "off"})
    friend.add_init_script(PAUSES)
    friend.goto(link)
    expect(friend.locator(".invitation")).to_contain_text(f"Ann & Bo took {HAND.tricks_won('NS')} tricks")
    button(friend, "Play this deal").click()
    friend.wait_for_url("**/game/*")
    finish_hand(friend)
    view = view_of(friend)
    button(friend, "Compare results").click()
    expect(friend.locator(".invitation")).to_contain_text(f"You took {view['result']['tricks']['NS']} trick")
    expect(friend.locator(".results li")).to_have_count(2)
    assert_usable(friend, SMALL)
    friend.get_by_role("link", name="See the play").click()
    button(friend, "Next trick").click()
    expect(friend.locator(".commentary h2")).to_contain_text("Ann & Bo played")
    for seat, name in (("West", "West"), ("South", "Ann & Bo")):
        friend.get_by_role("radio", name=seat).check()
        expect(friend.locator(".commentary h2")).to_contain_text(f"{name} played")


def test_a_file_or_pasted_text_is_imported_to_review_or_play(new_page):
    page = new_page(SMALL, expected=("422",))
    page.goto("/#/import")
    page.get_by_label("Or paste it").fill("not a deal")
    button(page, "Read the text").click()
    expect(page.get_by_role("status")).to_contain_text("No deal was found")

    text = "\n".join([RECORD.replace("Club night", "<b>Café</b>"), RECORD.replace("HT H4", "HT S2"), DEAL])
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files({"name": "deals.pbn", "mimeType": "text/plain", "buffer": text.encode("latin-1")})
    expect(page.get_by_role("heading", name="3 deals read")).to_be_focused()
    expect(page.locator(".boards h3").first).to_contain_text("<b>Café</b>")
    expect(page.locator("details")).to_contain_text("record 2, line 20: North revokes")
    assert_usable(page, SMALL)

    page.get_by_role("radio", name="West").check()
    button(page, "Review").click()
    button(page, "Next card").click()
    expect(page.locator(".commentary h2").get_by_role("img")).to_have_accessible_name("ace of clubs")
    button(page, "Back").click()
    button(page, "Play").last.click()
    expect(
        page.get_by_role("group", name="Your hand").get_by_role("button", name="ace of clubs")
    ).to_be_visible()
