"""The table by keyboard, by screen reader and on every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL,
    ULTRA_HD,
    ZOOMED,
    assert_accessible,
    assert_fits,
    button,
    resize,
    set_setting,
)
from tests.browser.table import positions
from tests.browser.table.player import (
    codes,
    game_over,
    hand,
    legal_cards,
    middle,
    sit,
    spoken,
)

SIZES = [SMALL, PHONE, SIDEWAYS, (568, 320), ZOOMED, (800, 600), (768, 1024), DESKTOP, ULTRA_HD]

FAULTS_OF_LAYOUT = """() => {
    const all = (query) => [...document.querySelectorAll(query)].filter((each) => each.checkVisibility());
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => element.ariaLabel ?? element.className;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const panels = all(`.table-bar > *, .seat-plate, .seat-avatar, .trick-pile, .table-action, .memory-aid`);
    const cards = all(".table-card > .card-side, .turned-tag");
    const seatOf = (element) => element.closest(".table-seat");
    const faults = [];
    for (const each of [...panels, ...cards]) {
        const { left, top, right, bottom } = box(each);
        const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        if (!inside) faults.push(`${name(each)} is cut off`);
    }
    for (const [index, panel] of panels.entries()) {
        for (const other of [...panels.slice(index + 1), ...cards]) {
            const what = name(other.closest(".table-card") ?? other);
            const isOneSeat = seatOf(panel) && seatOf(panel) === seatOf(other);
            if (!isOneSeat && meet(box(panel), box(other))) faults.push(`${name(panel)} meets ${what}`);
        }
    }
    for (const control of all(".screen-table button:not(.own)")) {
        const { left, top, width, height } = box(control);
        const hit = (share) => document.elementFromPoint(left + width * share, top + height / 2);
        const isClear = [0.15, 0.5, 0.85].every((share) => control.contains(hit(share)));
        if (!isClear) faults.push(`${name(control)} is covered`);
        if (Math.min(width, height) < 43.5) faults.push(`${name(control)} is too small to touch`);
    }
    for (const label of all(".seat-name, .seat-detail, .table-action > span, .turned-tag")) {
        if (parseFloat(getComputedStyle(label).fontSize) < 11) faults.push(`${label.innerText} is too small`);
    }
    for (const played of all(".played > .card-side")) {
        const met = all(".turned > .card-side, .turned-tag").some((turned) => meet(box(turned), box(played)));
        if (met) faults.push("the turned card meets the trick");
    }
    for (const note of all(".note-pointer")) {
        if (meet(box(note), box(all(".played[data-place=top]")[0]))) faults.push("partner is covered");
    }
    for (const card of all(".own")) {
        const { left, top, width, height } = box(card.firstElementChild);
        const across = card.querySelector("use").href.baseVal.includes("slim") ? 0.36 : 0.21;
        const seen = document.elementFromPoint(left + width * across, top + height * 0.3)?.closest("button");
        if (seen !== card || height < 70) faults.push(`the index of the ${name(card)} cannot be read`);
    }
    return faults;
}"""

UNDER_THE_NOTICE = """() => {
    const a = document.querySelector(".connection").getBoundingClientRect();
    return [...document.querySelectorAll(".table-card > *, .table-bar > *, .table-action")].filter((each) => {
        const b = each.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((each) => each.parentElement.className);
}"""


@pytest.mark.end_to_end
def test_nothing_overlaps_or_is_covered_or_cut_off_and_every_index_shows_at_any_size(server, page):
    for table, is_on_the_left in ((positions.dealing(), False), (positions.west_dealing(), True)):
        sit(server, table, page, memoryAid=True)
        legal_cards(page).first.wait_for()
        for size in SIZES:
            resize(page, size)
            assert page.evaluate(FAULTS_OF_LAYOUT) == [], f"at {size}"
            assert (middle(page.locator(".turned"))[0] < size[0] / 2) == is_on_the_left
    assert hand(page).last.bounding_box()["height"] > 2160 / 5


@pytest.mark.end_to_end
def test_the_lost_connection_notice_hides_no_card_score_or_button_at_any_size(server, new_page):
    page = new_page(expected=("ERR_", "WebSocket"))
    with page.expect_websocket():
        sit(server, positions.following(), page)
    page.context.set_offline(True)
    legal_cards(page).first.click()
    page.locator(".connection").wait_for()
    for size in SIZES[:-1]:
        resize(page, size)
        assert page.evaluate(UNDER_THE_NOTICE) == [], f"at {size}"


def test_the_end_of_a_game_fits_the_smallest_screens(server, page):
    sit(server, positions.won_game(rubber=True), page)
    for size in [SMALL, (568, 320)]:
        resize(page, size)
        expect(button(page, "Next game")).to_be_in_viewport(ratio=1)
        assert_fits(page)


def test_axe_finds_nothing_at_the_table_or_in_its_dialogs(server, page):
    sit(server, positions.following(), page, memoryAid=True, startingHands="always")
    assert_accessible(page)
    set_setting(page, "theme", "light-blue")
    assert_accessible(page, only=["color-contrast"])
    button(page, "Last trick").click()
    assert_accessible(page)
    sit(server, positions.won_game(), page)
    expect(game_over(page)).to_be_visible()
    assert_accessible(page)


def test_arrow_keys_reach_every_card_and_every_suit(server, page):
    sit(server, positions.opening_lead(), page)
    legal_cards(page).first.wait_for()
    held = codes(hand(page))

    def reached_by(*keys):
        for key in keys:
            page.keyboard.press(key)
        return codes(page.locator(":focus"))[0]

    assert reached_by("ArrowRight", "End") == held[-1]
    assert [reached_by("ArrowRight") for _ in held] == held
    assert reached_by("Home", "ArrowDown") == next(code for code in held if code[0] != held[0][0])
    assert reached_by("ArrowUp", "ArrowLeft") == held[-1]


def test_a_screen_reader_hears_the_play_and_can_ask_for_the_trick_the_trumps_and_the_score(server, page):
    table = positions.following()
    sit(server, table, page)
    played, latest = table.game.hand, spoken(page).locator("p").last

    page.keyboard.press("t")
    expect(latest).to_contain_text(f"West: {played.trick.cards[0].name}. North: {played.trick.cards[1].name}")
    page.keyboard.press("r")
    expect(latest).to_contain_text(f"{played.trump.name.title()} are trumps")
    page.keyboard.press("s")
    expect(latest).to_contain_text(
        f"Score: us {table.game.score.ns}, them {table.game.score.ew}, playing to 5"
    )

    chosen = codes(legal_cards(page))[0]
    legal_cards(page).first.press("Enter")
    expect(spoken(page)).to_contain_text("You play the")
    expect(spoken(page)).to_contain_text("the trick.")
    assert chosen not in codes(hand(page))
