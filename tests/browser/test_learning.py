import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL,
    assert_accessible,
    assert_apart,
    assert_usable,
    button,
    call,
    resize,
)
from tests.browser.table.player import (
    PAUSES,
    card,
    codes,
    finish_hand,
    game_over,
    legal_cards,
    outwait_pauses,
    spoken,
)
from whist.analysis.puzzles.puzzle import shipped


def coach(page):
    return page.get_by_role("region", name="Coach")


def test_a_newcomer_is_offered_the_lessons_and_plays_the_first_by_touch(new_page):
    page = new_page(PHONE, touch=True, settings={"singleClick": True})
    page.add_init_script(PAUSES)
    page.goto("/")
    page.get_by_role("link", name="New to whist?").tap()
    expect(coach(page)).to_contain_text("The four cards are a trick")
    outwait_pauses(page)
    expect(legal_cards(page), "auto play took the only card").to_have_count(1)
    card(page, "SK").tap()
    button(page, "Next").tap()
    expect(coach(page)).to_contain_text("Win this trick")
    card(page, "S4").tap()
    expect(coach(page)).to_contain_text("lost to the queen")
    expect(spoken(page)).to_contain_text("lost to the queen")
    assert_accessible(page)
    page.goto("/#/")
    page.get_by_role("link", name="Next lesson").tap()
    expect(coach(page)).to_contain_text("2 of 3")


def test_the_first_hand_says_why_each_trick_was_won_even_after_a_visit_home(page):
    page.goto("/#/lesson/first-hand")
    legal_cards(page).first.click()
    button(page, "Home").click()
    button(page, "Continue game").click()
    expect(page.locator(".whole-hand")).to_contain_text("won with the")
    finish_hand(page)
    expect(game_over(page)).to_contain_text("Each trick beyond six is a point")
    button(page, "Next lesson").click()
    expect(coach(page)).to_contain_text("Second low")
    assert [each["id"] for each in call(page, "GET", "/api/learning")["lessons"] if each["done"]] == [
        "first-hand"
    ]


def test_on_a_phone_the_hint_leaves_the_reason_for_the_last_trick_in_sight(page):
    resize(page, PHONE)
    page.goto("/#/lesson/coached-hand")
    page.locator(".note-hint").wait_for()
    assert_apart(page, ".note-hint, .whole-hand")


def test_a_puzzle_is_read_and_solved_by_keyboard(page):
    puzzle = next(iter(shipped().values()))
    page.goto(f"/#/puzzle/{puzzle.id}")
    button(page, "Tricks so far").press("Enter")
    tricks = page.get_by_role("dialog", name="Tricks so far")
    expect(tricks.locator("tbody .chip")).to_have_count(len(puzzle.request["plays"]))
    assert_accessible(page)
    page.keyboard.press("Escape")
    legal_cards(page).first.wait_for()
    card(page, puzzle.answers[0]).press("Enter")
    expect(coach(page)).to_contain_text(re.compile(r"Right · Rating \d+ \(\+"))
    expect(button(page, "Next")).to_be_focused()
    assert_accessible(page)
    button(page, "Tricks so far").press("Enter")
    expect(tricks).to_be_visible()
    page.reload()
    expect(coach(page)).to_contain_text("not rated")
    legal_cards(page).first.wait_for()
    card(page, next(each for each in puzzle.view.legal_cards if str(each) not in puzzle.answers)).press(
        "Enter"
    )
    expect(coach(page)).to_contain_text("Best was")
    expect(page.locator(".own.answer")).to_have_count(len(puzzle.answers))
    assert set(codes(page.locator(".own.answer"))) == set(puzzle.answers)
    button(page, "Whole deal").press("Enter")
    expect(page.get_by_role("heading", name="Analysis board")).to_be_visible()
    page.go_back()
    expect(coach(page)).to_contain_text("Best was")
    expect(button(page, "Next")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "words"), [("", "New to whist?"), ("learn", "Start"), ("puzzles", "By theme")]
)
def test_the_screens_fit_and_are_accessible(page, path, words):
    page.goto(f"/#/{path}")
    page.locator(f".screen-{path or 'home'}").get_by_text(words).wait_for()
    assert_usable(page, SMALL, PHONE, SIDEWAYS, DESKTOP)
