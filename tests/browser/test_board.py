"""The analysis board: setting up a position, trying other lines, and sending a position as a link."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SIDEWAYS, SMALL, assert_usable, button, call
from tests.rules.hands import random_hand
from whist import Card, Seat

SOUTHS = "SK S5 HT H8 H3 DK DQ D9 CA C7 C6 C5 C2"
HAND = random_hand(7)
REVIEW = "/#/review?" + urlencode(
    {"deal": HAND.deal, "dealer": HAND.dealer, "plays": " ".join(map(str, HAND.plays)), "seat": "S"}
)


def key(page, card):
    return button(page.locator(".picker"), Card.parse(card).name)


def tap(page, cards):
    """It does not wait for a card to be offered, as a quick finger does not."""
    for card in cards.split():
        key(page, card).tap(force=True)


def face_up(page, seat):
    return page.get_by_role("group", name=f"{seat}’s cards").locator(".face:not(.down)")


def test_a_hand_is_tapped_in_corrected_asked_about_and_played_on(new_page):
    page = new_page(PHONE, touch=True, settings={"autoPlay": "off"})
    page.goto("/#/history")
    button(page, "Analysis board").tap()
    status = page.locator(".picker-status")
    tap(page, f"{SOUTHS} SA")
    expect(status).to_contain_text("South has thirteen other cards")
    button(page, "Next").tap()
    page.get_by_role("radio", name="West left").check()
    page.get_by_role("radio", name="spades").check()
    expect(status).to_contain_text("turned up")
    tap(page, "S2")
    button(page, "Next").tap()
    expect(status).to_contain_text("North lead to trick 1")
    tap(page, "CT CQ CA C3 DK D2 D5 DA H7 H3 HQ HK D8 D4 S5")
    expect(status).to_contain_text("South has the nine of diamonds, and must follow suit")
    expect(page.locator(".picker [aria-disabled=false]")).to_have_count(2)
    assert_usable(page, SMALL, SIDEWAYS, PHONE)

    page.go_back()
    button(page, "Analysis board").tap()
    expect(status).to_contain_text("you play to trick 4")
    # With another winner of the second trick, South would have led a card that it does not hold.
    button(page, "Trick 2, East: ace of diamonds").tap()
    tap(page, "D3")
    expect(status).to_contain_text("South cannot play the seven of hearts")
    page.reload()
    button(page, "Trick 2, East: three of diamonds").tap()
    tap(page, "DA")
    button(page, "Ask the coach").tap()
    expect(page.locator(".coach .headline")).to_contain_text("Play the")
    page.go_back()
    button(page, "Ask the coach").tap()
    expect(page.locator(".coach .headline")).to_contain_text("Play the")
    button(page, "nine of diamonds, worse").tap()
    expect(page.locator(".coach .headline")).to_contain_text("is better than")
    assert_usable(page)
    button(page, "Read the cards").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Still holds the turned")
    page.keyboard.press("Escape")

    button(page, "Play nine of diamonds").tap()
    button(page, "Choose West’s card").tap()
    tap(page, "DJ")
    expect(page.locator(".line").last).to_contain_text("Us 2 · Them 2")
    button(page, "Real play").tap()
    button(page, "Play on from here").tap()
    expect(page.locator(".toast")).to_contain_text("dealt at random")
    view = call(page, "GET", f"/api/games/{page.url.rpartition('/')[2]}")
    assert (view["origin"], len(view["plays"]), set(view["legal"])) == ("board", 14, {"DQ", "D9"})
    page.go_back()
    expect(page.locator(".line")).to_have_count(2)


def test_one_typed_hand_opens_on_the_board_where_the_keyboard_does_the_rest(page):
    page.goto("/#/import")
    page.get_by_label("Or paste it").fill("South: K5 T83 KQ9 A7652\nPlay: CT")
    button(page, "Read the text").click()
    page.get_by_role("radio", name="West left").press("Space")
    page.get_by_role("radio", name="None").press("Space")
    button(page, "Next").press("Enter")
    expect(key(page, "SA")).to_be_focused()
    page.keyboard.type("cq")
    expect(button(page, "Trick 1, East: queen of clubs")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(button(page, "Trick 1, South: ace of clubs")).to_be_visible()
    expect(button(page, "Trick 1, North: ten of clubs")).to_be_visible()


def test_another_line_is_tried_in_a_review_and_sent_as_a_question_and_a_deal(page):
    late = next(hand for hand in map(HAND.rewind, range(36, 48)) if hand.turn != "S" and hand.legal_cards[1:])
    real, name = HAND.plays[len(late.plays)], late.turn.name.title()
    other = next(card for card in late.legal_cards if card != real)
    page.goto(REVIEW)
    button(page, "Next card").click()
    for _ in late.plays[1:]:
        page.keyboard.press("ArrowRight")
    button(page.locator(".board"), other.name).press("Enter")
    button(page, "Let Hard finish").click()
    lines = page.locator(".line")
    expect(lines.last).to_contain_text(re.compile(rf"{name}’s .* finished by Hard.*Us \d+ · Them \d+"))
    expect(lines.first).to_contain_text(f"Us {HAND.tricks_won('NS')} · Them {HAND.tricks_won('EW')}")
    page.reload()
    expect(lines.last).to_have_attribute("aria-current", "true")
    assert_usable(page)
    button(page, "Real play").click()
    expect(button(page, f"{real.name}, the card really played")).to_be_visible()

    note = "<b>Think</b> & count\n100%?"
    button(page, "Send as a link").click()
    page.get_by_label("Note (optional)").fill(note)
    page.get_by_role("radio", name="Question").check()
    question = page.get_by_label("Link", exact=True).input_value()
    page.get_by_role("radio", name="Deal to play").check()
    page.get_by_role("dialog").get_by_role("radio", name="East").check()
    deal = page.get_by_label("Link", exact=True).input_value()

    page.goto(question)
    expect(page.locator("blockquote")).to_have_text(note)
    expect(page.locator(".holding .face:not(.down)")).to_have_count(len(late.held(late.turn)))
    expect(page.locator(".coach")).to_be_hidden()
    assert_usable(page)
    button(page.get_by_role("group", name="Choose a card"), other.name).click()
    expect(page.locator(".coach")).to_contain_text("With all hands open")
    expect(page.locator(".coach [aria-pressed=true]")).to_have_accessible_name(re.compile(other.name))
    expect(page.locator(".holding .face:not(.down)")).to_have_count(52 - len(late.plays))

    page.goto(question[:-3])
    expect(page.get_by_role("alert").first).to_contain_text("damaged or cut short")
    page.goto(deal)
    expect(face_up(page, "East")).to_have_count(13)
    expect(face_up(page, "West")).to_have_count(0)
    button(page, "Play this deal").click()
    page.wait_for_url("**/game/*")
    view = call(page, "GET", f"/api/games/{page.url.rpartition('/')[2]}")
    assert (view["seat"], set(view["hand"])) == ("E", set(map(str, HAND.deal[Seat.EAST])))
