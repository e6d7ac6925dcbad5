from playwright.sync_api import expect

from tests.browser.helpers import PHONE, button, resize
from whist import Honours, Rules, Score

RULES = {"On": Rules(honours=Honours.CAPPED), "Traditional": Rules(honours=Honours.TRADITIONAL)}


def rows(page, caption):
    table = page.get_by_role("table", name=caption, exact=True)
    expect(table).to_be_visible()
    return [row.split("\t") for row in table.locator("tbody tr").all_inner_texts()]


def score(text):
    return Score(*map(int, text.split("–")))


def test_the_scoring_examples_agree_with_the_rules(page):
    page.goto("/#/information")
    total = Score()
    for _, ours, theirs, after in rows(page, "A game to 5"):
        total = Rules().count(Score(int(ours), int(theirs)), Score(), total).after
        assert total == score(after)
    assert total.ns == 5

    examples = rows(page, "Our side’s honours, in a game to 5")
    assert {example[0] for example in examples} == set(RULES)
    for rule, before, tricks, held, after in examples:
        won, honours = Score(int(tricks), 13 - int(tricks)), Score(int(held), 4 - int(held))
        assert RULES[rule].count(won, honours, score(before)).after == score(after)


def test_the_contents_jump_to_a_section(page):
    resize(page, PHONE)
    page.goto("/#/information")
    heading = page.get_by_role("heading", name="How your partner plays")
    heading.wait_for()
    expect(heading).not_to_be_in_viewport()
    button(page, "Partner").click()
    expect(heading).to_be_in_viewport()


def test_the_scroll_keys_work_on_arrival(page):
    button(page, "Information").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.keyboard.press("End")
    expect(page.get_by_role("heading", name="A short history")).to_be_in_viewport()
