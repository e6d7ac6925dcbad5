from playwright.sync_api import expect

from tests.browser.helpers import SMALL, assert_accessible, assert_fits, button


def test_a_circle_is_made_joined_by_link_and_has_its_own_boards(page, new_page):
    page.goto("/#/friends")
    button(page, "Circles").click()
    page.get_by_label("Name of the circle").fill("The <i>Halls")
    button(page, "Make the circle").click()
    aunt = new_page(SMALL)
    aunt.goto(page.locator(".invitation-link").inner_text())
    button(aunt, "Join the circle").click()
    aunt.get_by_role("heading", name="Members: 2").wait_for()
    assert_accessible(aunt)
    assert_fits(aunt)
    aunt.get_by_role("link", name="Our Daily boards").click()
    expect(aunt.get_by_text("The <i>Halls")).to_be_visible()
