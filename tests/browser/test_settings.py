"""Choosing and keeping settings. Those that act on the play itself have their effects tested in table/."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SETTINGS_KEY,
    button,
    call,
    eventually,
    resize,
    set_setting,
    stored_settings,
    waiting_games,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "1.0/settings.json").read_text())

# What a player picks to get RELEASED, in which no setting has its default.
PICKS = {
    "Speed": "Fast",
    "Orientation": "Landscape left",
    "Hand display": "Stacked",
    "Card sort order": "Descending",
    "Auto play": "Only legal card",
    "Show starting hands": "Always",
    "CPU level": "Easy",
    "Partner’s level": "Hard",
    "Win target": "9",
    "Trump type": "Alternate with no-trumps",
    "Honours": "Traditional",
    "Cards": "Modern",
    "Deck": "Peacock",
    "Theme": "Dark red",
    "Sound": False,
    "Single click play": False,
    "Allow card drag": False,
    "Claim tricks": False,
    "Trumps": False,
    "Pointers": False,
    "Rubber": True,
    "Mobile cards": True,
    "Four-colour suits": True,
    "Memory aid": True,
}

DEFAULTS = {
    "sound": True,
    "speed": "normal",
    "orientation": "device",
    "handDisplay": "row",
    "sortOrder": "ascending",
    "trumpsFirst": False,
    "singleClick": True,
    "drag": True,
    "autoPlay": "last-trick",
    "claim": True,
    "startingHands": "review",
    "level": "medium",
    "partnerLevel": "same",
    "target": 5,
    "trumps": True,
    "trumpType": "last_card",
    "honours": "off",
    "rubber": False,
    "cards": "classic",
    "deck": "club",
    "mobileCards": False,
    "theme": "green",
    "fourColour": False,
    "memoryAid": False,
    "pointers": True,
}


def in_force(page):
    return page.evaluate(
        """async () => {
            const { settings, VALUES } = await import("/static/ui/settings.js");
            return Object.fromEntries(Object.keys(VALUES).map((key) => [key, settings.get(key)]));
        }"""
    )


def control(page, label, value):
    if isinstance(value, bool):
        return page.locator(f'[role=switch][aria-label="{label}"]')
    return page.locator(f'[role=radiogroup][aria-label="{label}"]').get_by_label(value, exact=True)


def pick(page, picks):
    for label, value in picks.items():
        control(page, label, value).set_checked(value is not False)


def test_every_setting_is_kept_across_visits_until_the_defaults_are_restored(page):
    page.goto("/#/settings")
    assert in_force(page) == DEFAULTS
    pick(page, PICKS)
    assert stored_settings(page) == RELEASED

    page.reload()
    for label, value in PICKS.items():
        expect(control(page, label, value)).to_be_checked(checked=value is not False)

    button(page, "Restore defaults").click()
    button(page, "Restore").click()
    expect(control(page, "Theme", "Green")).to_be_checked()
    assert in_force(page) == DEFAULTS


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/settings.json")), ids=lambda file: file.parent.name)
def test_the_settings_stored_by_each_release_open_whole(new_page, file):
    page = new_page(settings=(stored := json.loads(file.read_text())))
    page.goto("/")
    assert in_force(page).items() >= stored.items()


def test_damaged_values_fall_back_one_by_one(new_page):
    damaged = {"theme": "plaid", "target": "7", "sound": 0, "deck": None, "speed": ["fast"], "jokers": True}
    page = new_page(settings=damaged | {"level": "hard"})
    page.goto("/")
    assert in_force(page) == DEFAULTS | {"level": "hard"}

    for text in ("{not json", "null"):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SETTINGS_KEY, text])
        page.reload()
        assert in_force(page) == DEFAULTS


def test_settings_work_for_the_visit_where_storage_is_forbidden(new_page):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('No'); }})")
    page.goto("/#/settings")
    pick(page, {"Theme": "Teal"})
    expect(page.locator("html")).to_have_attribute("data-theme", "teal")


def test_a_phone_has_its_own_defaults_until_the_player_chooses(new_page):
    page = new_page(PHONE, touch=True)
    page.goto("/#/settings")
    assert in_force(page) == DEFAULTS | {"handDisplay": "stacked", "mobileCards": True, "singleClick": False}

    pick(page, {"Hand display": "One row"})
    pick(page, {"Hand display": "Stacked"})
    resize(page, PHONE[::-1])
    expect(control(page, "Mobile cards", True)).to_be_checked()
    expect(control(page, "Hand display", "Stacked")).to_be_checked()
    resize(page, DESKTOP)
    expect(control(page, "Mobile cards", True)).not_to_be_checked()


def test_the_look_changes_at_once_in_the_preview_and_in_another_tab(page):
    page.goto("/#/settings")
    other = page.context.new_page()
    other.goto("/")
    preview = page.get_by_role("img", name="Preview of your cards")
    first_card, diamond = preview.locator("use").first, preview.locator(".suit-D").first
    expect(first_card).to_have_attribute("href", "#classic-normal-S4")
    red = diamond.evaluate("card => getComputedStyle(card).color")

    pick(page, {"Cards": "Modern", "Mobile cards": True, "Card sort order": "Descending", "Deck": "Owl"})
    pick(page, {"Four-colour suits": True, "Hand display": "Stacked", "Theme": "Blue"})
    expect(first_card).to_have_attribute("href", "#modern-slim-SA")
    expect(page.locator("#modern-slim-SA")).to_be_attached()
    expect(preview.locator("img")).to_have_attribute("src", re.compile("/owl.svg$"))
    expect(diamond).not_to_have_css("color", red)
    expect(preview.locator(".preview-row")).to_have_count(2)
    expect(other.locator(".frame")).to_have_css("background-color", "rgb(31, 95, 166)")
    expect(page.get_by_role("radiogroup", name="Deck").get_by_role("radio")).to_have_count(22)
    other.close()


def test_the_table_is_drawn_with_the_chosen_cards_and_deck(page):
    set_setting(page, "cards", "modern")
    set_setting(page, "deck", "koi")
    button(page, "New game").click()
    expect(page.locator('.screen-table use[href^="#modern-"]').first).to_be_attached()
    expect(page.locator('.screen-table img[src$="/koi.svg"]').first).to_be_attached()
    expect(page.locator('.screen-table use[href^="#classic-"]')).to_have_count(0)


@pytest.mark.parametrize(
    ("picks", "wanted"),
    [
        (
            {"CPU level": "Easy", "Win target": "7", "Trump type": "Alternate", "Honours": "On"},
            {
                "level": "easy",
                "partner_level": "easy",
                "rules": {"target": 7, "trumps": "alternate", "honours": "capped"},
                "trump": "H",
                "rubber": None,
            },
        ),
        (
            {"Partner’s level": "Easy", "Trumps": False, "Honours": "Traditional", "Rubber": True},
            {
                "level": "medium",
                "partner_level": "easy",
                "rules": {"target": 5, "trumps": "off", "honours": "traditional"},
                "trump": None,
                "rubber": {"games": [], "winner": None, "points": None},
            },
        ),
    ],
)
def test_rule_settings_reach_the_next_new_game_and_not_the_present_one(page, picks, wanted):
    present = call(page, "POST", "/api/games", {"mode": "solo"})
    page.goto("/#/settings")
    expect(page.get_by_text("These apply from your next new game.")).to_be_visible()
    pick(page, picks)
    assert call(page, "GET", f"/api/games/{present['id']}")["rules"] == present["rules"]

    button(page, "Back").click()
    button(page, "New game").click()
    button(page, "Replace it").click()
    expect(page).to_have_url(re.compile("#/game/"))
    game = waiting_games(page)[0]
    assert {key: game[key] for key in wanted} == wanted


def test_a_setting_saved_by_another_device_during_a_sync_is_kept_beside_this_ones(new_page):
    page = new_page(settings={"theme": "teal"}, expected=["409"])
    page.goto("/#/information")
    call(page, "GET", "/api/me")

    def after_another_device(route):
        page.request.put("/api/me/settings", data={"settings": {"target": 7}})
        route.continue_()

    page.route("**/api/me/settings?*", after_another_device, times=1)
    with page.expect_response("**/api/me/settings?*") as refused:
        button(page, "Back").click()
    assert refused.value.status == 409
    with page.expect_response("**/api/me/settings?*"):
        page.reload()
    assert call(page, "GET", "/api/browser")["settings"] == {"theme": "teal", "target": 7}


def test_changes_reach_the_server_from_settings_and_a_slow_save_undoes_none(new_page):
    page = new_page()
    call(page, "GET", "/api/me")
    page.request.put("/api/me/settings", data={"settings": {"level": "easy"}})
    page.goto("/#/settings")
    expect(control(page, "CPU level", "Easy")).to_be_checked()
    held = []
    page.route("**/api/me/settings?*", lambda route: held.append(route), times=1)
    for theme in ("Dark red", "Teal"):
        pick(page, {"Theme": theme})
        eventually(page, lambda: held, "the first save")
    held[0].continue_()
    wanted = {"level": "easy", "theme": "teal"}
    eventually(page, lambda: call(page, "GET", "/api/browser")["settings"] == wanted, "both changes")
    assert stored_settings(page) == wanted


def test_settings_come_back_to_a_browser_that_has_lost_them_and_its_own_win(new_page):
    page = new_page(settings={"theme": "teal"})
    page.goto("/#/information")
    call(page, "GET", "/api/me")
    with page.expect_response("**/api/me/settings?*"):
        button(page, "Back").click()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "teal")
    assert stored_settings(page) == {"theme": "teal"}

    page.evaluate("key => localStorage.setItem(key, '{}')", SETTINGS_KEY)
    with page.expect_response("**/api/me/settings?*"):
        page.reload()
    assert call(page, "GET", "/api/games/current")["settings"] == {}
    expect(page.locator("html")).to_have_attribute("data-theme", "green")
