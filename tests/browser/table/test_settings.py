"""What each setting does at the table."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, button, resize, set_setting, stored_settings
from tests.browser.table import positions
from tests.browser.table.player import (
    card,
    codes,
    hand,
    legal_cards,
    middle,
    note,
    outwait_pauses,
    sit,
    view_of,
)
from whist import Card, Seat


def drag(page, element, to):
    page.mouse.move(*middle(element))
    page.mouse.down()
    page.mouse.move(*to, steps=3)
    page.mouse.up()


def rows(page):
    return len({round(each.bounding_box()["y"] / 20) for each in hand(page).all()})


def ranks_by_suit(page):
    cards = [Card.parse(code) for code in codes(hand(page))]
    return [[each.rank for each in cards if each.suit is suit] for suit in {each.suit for each in cards}]


def test_fast_speed_halves_the_pauses(server, page):
    def longest_pause(speed):
        sit(server, positions.following(), page, speed=speed)
        page.evaluate("pauses.asked.length = 0")
        legal_cards(page).first.click()
        legal_cards(page).first.wait_for()
        # Each request also sets a timer of 600 ms, for the sign that the page is waiting.
        return max(set(page.evaluate("pauses.asked")) - {600})

    assert longest_pause("fast") == longest_pause("normal") / 2


def test_a_narrow_screen_stacks_slim_cards_until_the_player_chooses_otherwise(server, page):
    resize(page, PHONE)
    sit(server, positions.opening_lead(), page)
    legal_cards(page).first.wait_for()
    assert rows(page) == 2
    expect(page.locator('.own use[href*="-slim-"]')).to_have_count(13)

    set_setting(page, "handDisplay", "row")
    set_setting(page, "mobileCards", False)
    expect(page.locator('.own use[href*="-normal-"]')).to_have_count(13)
    assert rows(page) == 1


def test_cards_are_sorted_by_alternating_colours_either_way_up(server, page):
    sit(server, positions.opening_lead(), page)
    suits = list(dict.fromkeys(code[0] for code in codes(hand(page))))
    assert all((left in "HD") != (right in "HD") for left, right in pairwise(suits))
    assert all(ranks == sorted(ranks) for ranks in ranks_by_suit(page))

    set_setting(page, "sortOrder", "descending")
    assert all(ranks == sorted(ranks, reverse=True) for ranks in ranks_by_suit(page))
    lefts = [each.bounding_box()["x"] for each in hand(page).all()]
    assert lefts == sorted(lefts)


def test_the_pack_changes_at_once_from_settings_opened_at_the_table(server, page):
    table = positions.opening_lead()
    sit(server, table, page)
    club = page.locator(".own .suit-C").first
    black = club.evaluate("art => getComputedStyle(art).color")

    button(page, "Settings").click()
    page.get_by_role("dialog", name="Settings").get_by_role("radio", name="Modern").check()
    expect(page.locator('.own use[href^="#modern-"]')).to_have_count(13)
    button(page, "Close").click()
    set_setting(page, "deck", "owl")
    expect(page.locator('.table-seat img[src$="/owl.svg"]')).to_have_count(39)
    set_setting(page, "fourColour", True)
    expect(club).not_to_have_css("color", black)
    assert view_of(page)["version"] == table.version


def test_on_a_touch_screen_a_tap_raises_a_card_and_a_second_plays_it(server, new_page):
    table, page = positions.opening_lead(), new_page(PHONE, touch=True)
    sit(server, table, page)
    first, second = (card(page, each) for each in positions.legal(table)[::12])
    legal_cards(page).first.wait_for()
    resting = first.bounding_box()["y"]

    first.tap()
    expect(first).to_have_accessible_name(re.compile("raised"))
    assert first.bounding_box()["y"] < resting - 5
    second.tap()
    expect(second).to_have_accessible_name(re.compile("raised"))
    assert first.bounding_box()["y"] == resting
    expect(hand(page)).to_have_count(13)
    second.tap()
    expect(second).to_have_count(0)

    set_setting(page, "singleClick", True)
    legal_cards(page).first.tap()
    expect(hand(page)).to_have_count(11)


def test_a_card_is_played_by_a_drag_to_the_centre_and_by_no_other(server, page):
    sit(server, positions.opening_lead(), page)
    legal_cards(page).first.wait_for()
    chosen, centre = legal_cards(page).first, middle(page.locator(".trick-zone"))
    resting = chosen.bounding_box()

    drag(page, chosen, (30, 330))
    assert chosen.bounding_box() == resting
    set_setting(page, "drag", False)
    drag(page, chosen, centre)
    expect(hand(page)).to_have_count(13)

    set_setting(page, "drag", True)
    drag(page, chosen, centre)
    expect(hand(page)).to_have_count(12)


def test_a_finger_drags_a_card_and_not_the_page(server, new_page):
    page = new_page(PHONE, touch=True)
    sit(server, positions.opening_lead(), page)
    chosen = card(page, legal_cards(page).last.get_attribute("data-card"))
    (from_x, from_y), (to_x, to_y) = middle(chosen), middle(page.locator(".trick-zone"))
    screen = page.context.new_cdp_session(page)
    for step in range(6):
        finger = {"x": from_x + (to_x - from_x) * step / 5, "y": from_y + (to_y - from_y) * step / 5}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(chosen).to_have_count(0)


@pytest.mark.parametrize("orientation", ["landscape-left", "landscape-right"])
def test_a_turned_table_still_takes_taps_and_drags(server, page, orientation):
    resize(page, PHONE)
    sit(server, positions.opening_lead(), page, orientation=orientation)
    legal_cards(page).first.wait_for()
    (_, first_y), (_, last_y) = middle(hand(page).first), middle(hand(page).last)
    assert abs(last_y - first_y) > PHONE[0]

    dragged = codes(legal_cards(page))[0]
    x, y = middle(page.locator(".trick-zone"))
    page.mouse.move(*middle(card(page, dragged)))
    page.mouse.down()
    page.mouse.move(x, y, steps=3)
    assert middle(card(page, dragged)) == pytest.approx((x, y), abs=10)
    page.mouse.up()
    expect(card(page, dragged)).to_have_count(0)

    legal_cards(page).first.click()
    expect(hand(page)).to_have_count(11)


def test_auto_play_takes_the_last_trick_unless_it_is_off(server, page):
    sit(server, positions.last_trick(), page, autoPlay="off")
    outwait_pauses(page)
    expect(legal_cards(page)).to_have_count(1)
    set_setting(page, "autoPlay", "last-trick")
    expect(button(page, "Next hand")).to_be_visible()


def test_auto_play_takes_an_only_card_when_asked_to(server, page):
    table = positions.one_legal_card()
    sit(server, table, page)
    only = card(page, positions.legal(table)[0])
    outwait_pauses(page)
    expect(only).to_be_visible()
    set_setting(page, "autoPlay", "only-card")
    expect(only).to_have_count(0)


def test_claim_is_offered_when_the_rules_and_the_setting_allow(server, page):
    sit(server, positions.opening_lead(), page)
    legal_cards(page).first.wait_for()
    expect(button(page, "Claim")).to_have_count(0)

    sit(server, positions.able_to_claim(), page)
    expect(button(page, "Claim")).to_be_visible()
    set_setting(page, "claim", False)
    expect(button(page, "Claim")).to_have_count(0)
    set_setting(page, "claim", True)
    button(page, "Claim").click()
    expect(page.locator("dialog.table-result")).to_be_visible()
    assert view_of(page)["claim"]["seat"] == "S"


def test_starting_hands_show_on_request_always_or_never(server, page):
    table = positions.hand_over()
    sit(server, table, page)
    dealt = page.get_by_role("group", name="Hands as dealt").get_by_role("img")
    expect(dealt).to_have_count(0)
    button(page, "Starting hands").click()
    expect(dealt).to_have_count(52)
    partners = dealt.evaluate_all("cards => cards.slice(13, 26).map(card => card.ariaLabel)")
    assert set(partners) == {each.name for each in table.game.hand.deal[Seat.NORTH]}

    for choice, shown in [("always", 52), ("never", 0)]:
        sit(server, table, page, startingHands=choice)
        expect(button(page, "Next hand")).to_be_visible()
        expect(dealt).to_have_count(shown)
        expect(button(page, "Starting hands")).to_have_count(0)


def test_pointers_never_block_play_and_can_be_dismissed_for_good(server, page):
    sit(server, positions.opening_lead(), page)
    expect(note(page)).to_contain_text("follow suit")
    legal_cards(page).first.click()
    expect(note(page)).to_contain_text("North is your partner")
    button(page, "Hide pointers").click()
    expect(note(page)).not_to_contain_text("partner")
    assert stored_settings(page)["pointers"] is False
