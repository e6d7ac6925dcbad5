import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SMALL, assert_accessible, assert_fits, button, call, resize
from tests.browser.table import positions
from tests.browser.table.player import game_over, hand, sit, view_of
from tests.tables import table_where
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status

HIDE = "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"


@pytest.mark.end_to_end
def test_a_latecomer_watches_calls_the_host_back_and_is_seated(server, new_page):
    host, late = new_page(SMALL), new_page(PHONE, expected=["403"])
    sit(server, table_where(lambda table: table.status is Status.HAND_OVER, mode=Mode.FRIENDS), host)
    button(host, "Say…").click()
    button(host, "Well played!").click()
    host.evaluate(HIDE)
    late.goto(f"/#/join/{view_of(host)['code']}")
    late.get_by_label("Your name").fill("Bo")
    button(late, "Ask to play").click()
    late.get_by_text("Well played!").wait_for()
    assert_accessible(late)
    expect(host).to_have_title("● Bo would like to play — At the table · Whist Club")

    button(host.get_by_role("dialog"), "People").click()
    host.get_by_role("switch", name="Allow hints").click()
    button(host, "Give a seat").wait_for()
    assert_accessible(host)
    assert_fits(host)
    button(host, "Give a seat").click()
    button(host, "North: CPU player").click()
    expect(late.get_by_role("dialog", name="Between hands")).to_contain_text("You have a new seat")
    expect(late.get_by_role("link", name="Review")).to_have_count(0)
    button(late, "Next hand").click()
    button(host.get_by_role("dialog", name="People"), "Close").click()
    button(host, "Next hand").click()
    expect(hand(late)).to_have_count(13)
    expect(button(late, "Hint")).to_be_visible()


def test_a_watcher_is_shown_the_turned_card(server, page, new_page):
    table, late = positions.dealing(mode=Mode.FRIENDS), new_page(SMALL)
    game_id = sit(server, table, page)
    call(late, "POST", f"/api/games/{game_id}/watch", {"wants_seat": False})
    late.goto(f"/#/lobby/{game_id}")
    turned = late.get_by_text("South dealt, and turned the").get_by_role("img")
    expect(turned).to_have_accessible_name(table.game.hand.turned.name)
    assert_fits(late)


def test_the_host_is_told_who_would_like_to_cut_in_and_people_holds_the_next_game(server, page, new_page):
    game_id = sit(server, positions.won_game(mode=Mode.FRIENDS, people="SW"), page, new_page(SMALL))
    call(late := new_page(), "PUT", "/api/me", {"name": "Jo"})
    call(late, "POST", f"/api/games/{game_id}/watch", {"wants_seat": True})
    expect(game_over(page)).to_contain_text("Jo would like to play: choose People")
    button(page, "Play again").click()
    expect(page.get_by_role("timer")).to_have_count(1)
    button(game_over(page), "People").click()
    page.get_by_text("The next game waits until you").wait_for()
    expect(page.locator(".table-countdown")).to_have_count(0)
    button(page, "Free the seat").click()
    expect(page.get_by_role("dialog", name="seat?")).to_contain_text("A CPU player takes the seat at once")


@pytest.mark.end_to_end
def test_whoever_is_cut_out_is_told_and_whoever_cuts_in_is_not_given_their_result(server, page, new_page):
    bo, jo = new_page(SMALL), new_page(SMALL)
    game_id = sit(server, positions.won_game(mode=Mode.FRIENDS, people="SW"), page, bo)
    game = f"/api/games/{game_id}"
    call(jo, "PUT", "/api/me", {"name": "Jo"})
    [watcher] = call(jo, "POST", f"{game}/watch", {"wants_seat": True})["watchers"]
    call(page, "POST", f"{game}/seats", {"seat": "W", "watcher": watcher["number"]})
    expect(bo.get_by_role("heading", name="The host has changed the seats")).to_be_visible()
    expect(button(bo, "Ask to play")).to_be_visible()

    jo.goto(f"/#/game/{game_id}")
    expect(game_over(jo)).to_contain_text("You have a new seat")
    expect(jo.get_by_role("link", name="Review")).to_have_count(0)
    expect(game_over(page)).to_contain_text("you win")

    call(page, "POST", f"{game}/swap", {"seat": "W", "to": "N"})
    expect(game_over(jo)).to_contain_text(f"your partner is {view_of(page)['seats']['S']['name']}")


def test_a_phones_first_screen_has_the_hosts_start_and_a_guests_name(page, new_page):
    resize(page, SMALL)
    page.goto(f"/#/lobby/{call(page, 'POST', '/api/games', {'mode': 'friends'})['id']}")
    expect(button(page, "Start game")).to_be_in_viewport(ratio=1)
    visitor = new_page(SMALL)
    visitor.goto(page.url)
    expect(visitor.get_by_label("Your name")).to_be_in_viewport(ratio=1)
    visitor.get_by_label("Your name").fill("Dad")
    button(visitor, "Sit here, North").click()
    expect(page.get_by_text("Dad is in.")).to_be_in_viewport()


def test_someone_cut_out_before_the_start_can_ask_for_a_seat_and_the_host_is_told(page, new_page):
    game_id = call(page, "POST", "/api/games", {"mode": "friends"})["id"]
    game, friends = f"/api/games/{game_id}", [new_page(SMALL) for _ in range(4)]
    *_, tom, lily = friends
    call(tom, "PUT", "/api/me", {"name": "Tom"})
    for friend, seat in zip(friends, "NEW", strict=False):
        call(friend, "POST", f"{game}/join", {"seat": seat})
    [watcher] = call(lily, "POST", f"{game}/watch", {"wants_seat": True})["watchers"]
    call(page, "POST", f"{game}/seats", {"seat": "W", "watcher": watcher["number"]})

    for each in (page, tom):
        each.goto(f"/#/lobby/{game_id}")
    button(tom, "Ask to play").click()
    expect(page.get_by_text("Tom is waiting for a seat")).to_be_visible()
    button(page, "People").click()
    expect(button(page, "Give a seat")).to_be_visible()
