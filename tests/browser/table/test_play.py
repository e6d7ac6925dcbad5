"""Playing a hand, and a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, set_setting, wait_until, waiting_games
from tests.browser.table import positions
from tests.browser.table.player import (
    card,
    codes,
    game_over,
    hand,
    hold_won_tricks,
    legal_cards,
    middle,
    note,
    play_game,
    seat,
    sit,
    trick,
    view_of,
)
from tests.tables import table_where
from whist import Honours, Rules, Score, Seat, Side
from whist.club.tables.state import Status
from whist.rules.trumps import Trumps

RECORD_FLIGHTS = """() => {
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        flights.push({ element: this, frames: animation.effect.getKeyframes() });
        return animation;
    };
}"""


@pytest.mark.end_to_end
def test_a_whole_game_is_played_by_keyboard_from_the_home_screen_and_begun_again(page):
    for key, value in {"level": "easy", "speed": "fast", "autoPlay": "off", "singleClick": False}.items():
        set_setting(page, key, value)
    button(page, "New game").press("Enter")
    expect(hand(page)).to_have_count(13)
    page.keyboard.press("Tab")

    play_game(page, play=lambda page: page.keyboard.press("Enter"))

    ended = view_of(page)
    assert ended["status"] == "game_over"
    expect(game_over(page)).to_contain_text("you win" if ended["winner"] == "NS" else "they win")
    expect(game_over(page)).to_contain_text(f"{ended['score']['NS']} – {ended['score']['EW']}")
    page.keyboard.press("Enter")
    expect(hand(page)).to_have_count(13)
    assert view_of(page)["id"] != ended["id"]


def test_the_table_shows_the_position(server, page):
    table = positions.following()
    sit(server, table, page)
    played = table.game.hand

    assert set(codes(hand(page))) == set(map(str, positions.held(table)))
    assert set(codes(legal_cards(page))) == set(map(str, played.legal_cards))
    assert set(codes(page.locator(".own.dimmed"))) == set(codes(hand(page))) - set(codes(legal_cards(page)))
    assert codes(page.locator(".own.trump")) == [
        code for code in codes(hand(page)) if code[0] == played.trump
    ]
    expect(trick(page)).to_have_count(3)
    expect(page.locator(".trump-badge")).to_contain_text(played.trump.name.title())
    expect(page.get_by_role("region", name="Score")).to_contain_text("Game to 5")
    expect(page.locator(".side-tricks")).to_have_text(
        [re.compile(f"^{played.tricks_won(side)}") for side in Side]
    )
    expect(seat(page, "left").get_by_role("img", name="1 trick")).to_be_visible()
    expect(seat(page, "top").locator(".table-card")).to_have_count(11)
    expect(page.get_by_role("img", name="Dealer")).to_have_count(1)
    expect(page.get_by_role("img", name="Your turn", exact=True)).to_be_visible()


def test_the_turned_card_shows_until_the_dealer_plays(server, page):
    table = positions.dealing()
    sit(server, table, page)
    turned = page.get_by_role("img", name=f"Turned card: {table.game.hand.turned.name}. Your card")
    expect(turned).to_be_visible()
    expect(seat(page, "bottom").get_by_role("img", name="Dealer")).to_be_visible()
    legal_cards(page).first.click()
    expect(turned).to_have_count(0)


def test_no_trumps_is_shown_and_turns_no_card(server, page):
    sit(server, positions.opening_lead(rules=Rules(trumps=Trumps.OFF)), page)
    expect(page.locator(".trump-badge")).to_contain_text("No trumps")
    expect(page.locator(".turned, .own.trump")).to_have_count(0)


def test_an_illegal_card_says_why_and_is_not_played(server, page):
    table = positions.following()
    sit(server, table, page)
    page.locator(".own.dimmed").first.click(force=True)
    expect(note(page)).to_contain_text(f"must follow suit: {table.game.hand.trick.led.name.lower()}")
    assert view_of(page)["version"] == table.version


def test_a_won_trick_waits_with_nothing_ahead_of_it_until_a_tap_and_can_be_seen_again(server, page):
    table = positions.following()
    sit(server, table, page)
    hold_won_tricks(page)
    counts = page.locator(".side-tricks").all_inner_texts()
    chosen = positions.legal(table)[0]
    finished = table.game.hand.play(chosen).tricks[-1]

    card(page, chosen).click()
    expect(page.locator('[data-outcome="won"]')).to_have_accessible_name(re.compile(finished.best.name))
    expect(trick(page)).to_have_count(4)
    expect(legal_cards(page)).to_have_count(0)
    expect(page.get_by_role("img", name="Not your turn")).to_be_visible()
    assert page.locator(".side-tricks").all_inner_texts() == counts

    page.mouse.click(*middle(trick(page).last))
    expect(page.locator('[data-outcome="won"]')).to_have_count(0)
    expect(page.locator(".side-tricks")).not_to_have_text(counts)
    button(page, "Last trick").click()
    shown = page.get_by_role("dialog", name="Last trick").get_by_role("img")
    expect(shown).to_have_count(4)
    assert [each.get_attribute("aria-label") for each in shown.all()] == [
        each.name for each in finished.cards
    ]


def test_hurrying_the_table_by_keyboard_never_plays_a_card(server, page):
    sit(server, positions.following(), page, autoPlay="off")
    hold_won_tricks(page)
    legal_cards(page).first.press("Enter")
    page.locator('[data-outcome="won"]').wait_for()
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    legal_cards(page).first.wait_for()
    held = codes(hand(page))
    for key in ("Space", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(note(page)).to_contain_text("Choose a card with the arrow keys")
    assert codes(hand(page)) == held

    for key in ("ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(hand(page)).to_have_count(len(held) - 1)


def test_the_score_waits_for_the_last_trick_to_be_gathered(server, page):
    table = positions.last_trick()
    sit(server, table, page, autoPlay="off")
    hold_won_tricks(page)
    legal_cards(page).click()
    page.locator('[data-outcome="won"]').wait_for()
    assert view_of(page)["status"] == "hand_over"
    expect(page.locator(".side-points")).to_have_text([str(table.game.score[side]) for side in Side])

    page.mouse.click(*middle(trick(page).last))
    after = positions.at_its_end(table).game.score
    expect(page.locator(".side-points")).to_have_text([str(after[side]) for side in Side])


def test_a_hand_ends_with_its_tally_and_a_way_to_review_it(server, page):
    def honours_scored(table):
        return table.status is Status.HAND_OVER and table.game.tally.honour_points.ns > 0

    table = table_where(honours_scored, rules=Rules(target=9, honours=Honours.CAPPED))
    game_id, tally = sit(server, table, page), table.game.tally

    rows = {
        "Points for tricks": tally.trick_points,
        "Points for honours": tally.honour_points,
        "Game, to 9": tally.after,
    }
    for name, counts in rows.items():
        cells = page.get_by_role("row", name=re.compile(f"^{name}")).get_by_role("cell")
        assert [int(text) for text in cells.all_inner_texts()] == [counts.ns, counts.ew]
    expect(page.locator(".result-figures")).to_have_text(f"{tally.tricks.ns} – {tally.tricks.ew}")
    expect(page.get_by_role("row", name=re.compile("^Tricks"))).to_have_count(0)
    expect(page.get_by_role("caption")).to_have_count(0)
    review = page.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"#/review/{game_id}/{table.deal_number}")
    button(page, "Next hand").click()
    expect(hand(page)).to_have_count(13)


@pytest.mark.parametrize(
    ("honours", "tricks_ended_it", "reason"),
    [
        (Honours.CAPPED, True, "Tricks count first"),
        (Honours.CAPPED, False, "no further than 4"),
        (Honours.TRADITIONAL, False, "do not count for a side at 4"),
    ],
)
def test_the_tally_says_why_honours_did_not_score(server, page, honours, tricks_ended_it, reason):
    def honours_wasted(table):
        tally = table.game.tally
        if not tally or tally.honours_held.ns == 2 or tally.honour_points != Score():
            return False
        return (table.status is Status.GAME_OVER) == tricks_ended_it

    sit(server, table_where(honours_wasted, rules=Rules(honours=honours)), page)
    expect(page.get_by_role("caption")).to_contain_text(reason)


def test_cards_fly_from_one_place_in_a_hidden_hand_and_not_at_all_with_reduced_motion(server, page):
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(RECORD_FLIGHTS)
    sit(server, positions.opening_lead(), page)
    for _ in range(3):
        legal_cards(page).first.evaluate("card => card.click()")
    legal_cards(page).first.wait_for()

    moved = page.evaluate("[...new Set(flights.flatMap(({ frames }) => frames.flatMap(Object.keys)))]")
    assert set(moved) - {"offset", "computedOffset", "easing", "composite"} == {"transform", "opacity"}
    starts = page.evaluate(
        """flights.filter(({ element, frames }) => element.matches(".played[data-place=left]")
            && frames.length === 2).map(({ frames }) => frames[0].transform)""",
    )
    assert len(starts) >= 3
    assert len(set(starts)) == 1

    page.emulate_media(reduced_motion="reduce")
    wait_until(page, "matchMedia('(prefers-reduced-motion: reduce)').matches")
    page.evaluate("flights.length = 0")
    legal_cards(page).first.evaluate("card => card.click()")
    legal_cards(page).first.wait_for()
    assert page.evaluate("flights.length") == 0


def test_a_rubber_goes_on_to_its_next_game(server, page):
    game_id = sit(server, positions.won_game(rubber=True), page)
    expect(game_over(page)).to_contain_text("The rubber stands at 1–0")
    button(page, "Next game").click()
    expect(hand(page)).to_have_count(13)
    expect(page.get_by_role("region", name="Score")).to_contain_text("Rubber 1–0")
    assert waiting_games(page)[0]["id"] == game_id


def test_a_hand_has_its_own_player_at_the_bottom_whatever_their_seat(server, page):
    table = positions.opening_lead(people="E")
    sit(server, table, page)
    assert set(codes(hand(page))) == set(map(str, table.game.hand.held(Seat.EAST)))
    for place, name in {"left": "South", "top": "West", "right": "North"}.items():
        expect(seat(page, place)).to_contain_text(name)
