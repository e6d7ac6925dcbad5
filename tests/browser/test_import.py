from playwright.sync_api import expect

from tests.browser.helpers import button

DEAL = '[Deal "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"]'


def test_a_failed_import_takes_away_the_last_result(new_page):
    page = new_page(expected=("429",))
    page.goto("/#/import")
    page.get_by_label("Or paste it").fill(DEAL)
    button(page, "Read the text").click()
    expect(page.get_by_role("heading", name="1 deal read")).to_be_visible()
    page.route("**/api/imports", lambda route: route.fulfill(status=429, json={"detail": "Too many."}))
    button(page, "Read the text").click()
    expect(page.get_by_role("status")).to_have_text("Too many.")
    expect(page.get_by_role("heading", name="1 deal read")).to_have_count(0)


def test_the_result_comes_into_view_on_a_small_phone(new_page):
    page = new_page((360, 640))
    page.goto("/#/import")
    for records, heading in ((1, "1 deal read"), (30, "30 deals read")):
        page.get_by_label("Or paste it").fill("\n\n".join([DEAL] * records))
        button(page, "Read the text").click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
        expect(button(page, "Play").first).to_be_in_viewport()
