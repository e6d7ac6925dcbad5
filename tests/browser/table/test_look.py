"""Where things lie on the table, and what it says of them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SIDEWAYS, assert_accessible, button, resize, set_setting
from tests.browser.table import positions
from tests.browser.table.player import codes, hand, legal_cards, middle, sit
from tests.tables import table_where
from whist import Seat

ROWS = """async ([dealt, gone, width = 377]) => {
    const { ownHand, SHAPES } = await import("/static/screens/table/cards/fan.js");
    const cards = dealt.slice(gone);
    const poses = ownHand(cards, dealt, { x: 0, y: 0, width, height: 236 }, SHAPES.slim, true);
    const behind = poses.filter(({ y }) => y === poses[0].y).length;
    return [behind, Math.min(...poses.map(({ showing }) => showing.width))];
}"""


def suits_of(cards):
    return list(dict.fromkeys(str(card)[0] for card in cards))


def test_no_suit_moves_when_another_runs_out(server, page):
    def only_hearts_have_gone(table):
        dealt, held = table.game.hand.deal[Seat.SOUTH], table.game.hand.held(Seat.SOUTH)
        return table.turn and len(suits_of(dealt)) == 4 and set(suits_of(held)) == set("SCD")

    sit(server, table_where(only_hearts_have_gone), page)
    assert suits_of(codes(hand(page))) == list("SCD")


def test_trumps_come_first_on_request(server, page):
    table = table_where(lambda table: table.game.hand.trump == "D" and positions.plays(table) < 4)
    sit(server, table, page)
    assert suits_of(codes(hand(page)))[0] != "D"
    set_setting(page, "trumpsFirst", True)
    expect(hand(page).first).to_have_accessible_name(re.compile("diamonds, trump"))


@pytest.mark.parametrize(
    ("lengths", "gone", "behind"),
    [((4, 3, 4, 2), 0, 7), ((5, 4, 2, 2), 0, 5), ((3, 7, 2, 1), 0, 6), ((3, 3, 3, 4), 3, 3)],
)
def test_two_rows_leave_a_finger_room_part_between_suits_if_they_can_and_stay_so(page, lengths, gone, behind):
    dealt = [f"{suit}{rank}" for suit, length in zip("SHCD", lengths, strict=True) for rank in range(length)]
    in_the_back_row, narrowest = page.evaluate(ROWS, [dealt, gone])
    assert in_the_back_row == behind and round(narrowest) >= 44


def test_the_narrowest_phone_keeps_suits_whole_where_that_makes_no_row_longer(page):
    dealt = [
        f"{suit}{rank}" for suit, length in zip("SHCD", (2, 5, 3, 3), strict=True) for rank in range(length)
    ]
    assert page.evaluate(ROWS, [dealt, 0, 308])[0] == 7


def test_the_turned_card_lies_in_the_middle_before_the_lead_and_says_whose_it_is(server, page):
    sit(server, positions.opening_lead(), page)
    legal_cards(page).first.wait_for()
    turned = page.locator(".turned")
    expect(turned).to_have_text("East’s card")
    assert middle(turned) == pytest.approx(middle(page.locator(".trick-zone")), abs=25)


def test_each_cpu_player_has_a_portrait_of_its_own(server, page):
    sit(server, positions.opening_lead(), page)
    drawn = "images => Promise.all(images.map(image => image.decode().then(() => image.src)))"
    assert len(set(page.locator(".seat-avatar img").evaluate_all(drawn))) == 3


def test_a_phone_has_large_indices_and_words_on_its_buttons_either_way_up(server, page):
    sit(server, positions.opening_lead(), page)
    for size in (PHONE, SIDEWAYS):
        resize(page, size)
        expect(page.locator('.own use[href*="-slim-"]')).to_have_count(13)
        assert page.locator(".table-action:visible").all_inner_texts() == [
            "Rules",
            "Last trick",
            "Undo",
            "Hint",
        ]


def test_the_rules_and_the_keys_open_over_the_table(server, page):
    sit(server, positions.opening_lead(), page)
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("The best trump wins")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("See the last trick")


def test_the_summary_leaves_out_honours_when_they_are_off(server, page):
    sit(server, positions.hand_over(), page)
    expect(page.get_by_role("rowheader")).to_have_text(["Points for tricks", "Game, to 5"])
