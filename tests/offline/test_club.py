"""A club that offers offline play, behind a proxy that fails."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, call, eventually
from tests.browser.table.player import legal_cards, play_hand
from tests.offline.pages import ask, own_cards, play_a_card, ready, visitor
from tests.offline.proxy import Proxy


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.url)) as started:
        yield started


@pytest.fixture
def arrive(new_page, proxy):
    """Makes a new browser at the club's Home."""

    def arriving(expected=(), **settings):
        page = visitor(new_page, ["WebSocket", "status of 5", *expected], base_url=proxy.url, **settings)
        page.goto("/")
        return page

    return arriving


def download(page):
    page.goto("/#/offline")
    expect(page.get_by_text("MB, once")).to_be_visible()
    button(page, "Download").click()
    ready(page)
    page.goto("/#/")
    button(page, "New game").wait_for()
    return page


def hands_at_the_club(page):
    return call(page, "GET", "/api/statistics")["all_time"]["every_game"]["all"]["hands"]


def solve_next_puzzle(page):
    puzzle = ask(page, "nextPuzzle()")["id"]
    card = ask(page, f"puzzle('{puzzle}')")["view"]["legal"][0]
    return puzzle, card, ask(page, f"answerPuzzle('{puzzle}', '{card}')")


def test_a_player_who_does_not_choose_the_download_gets_none(new_page):
    page, asked = visitor(new_page), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    button(page, "New game").click()
    play_a_card(page)
    assert not [url for url in asked if "runtime/" in url or "worker/" in url]


def test_a_club_that_never_answers_is_not_asked_to_deal_and_its_own_game_finishes_there(arrive, proxy):
    page = arrive()
    button(page, "New game").click()
    play_a_card(page)
    at_the_club = page.url
    download(page)
    expect(button(page, "Continue game")).to_be_enabled()

    proxy.fail(None, " /api/")
    button(page, "New game").click()
    play_a_card(page)
    on_the_device = page.url
    assert "/device" in on_the_device
    assert not [line for line in proxy.held if line.startswith("POST /api/games")]

    proxy.mend()
    page.goto("/#/")
    page.reload()
    button(page, "Continue game").click()
    assert (own_cards(page), page.url) == (12, on_the_device)
    page.goto("/#/")
    page.get_by_role("link", name="Your game").click()
    play_a_card(page)
    assert page.url == at_the_club


@pytest.mark.parametrize("status", [500, 521])
def test_a_hand_and_its_review_in_an_outage_join_the_record_once_when_the_club_is_back(arrive, proxy, status):
    page = download(arrive(target=9))
    proxy.fail(status)
    page.reload()
    ready(page)
    button(page, "New game").click()
    play_hand(page, lambda page: legal_cards(page).last.click())
    game = page.url.rpartition("/")[2]
    while (review := ask(page, f"pastHand('{game}', 1).review(true)"))["done"] < review["steps"]:
        pass
    mistakes = ask(page, "learning()")["puzzles"]["mistakes_due"]
    page.goto("/#/history")
    expect(page.get_by_text("only what was played on this device")).to_be_visible()
    expect(page.get_by_role("link", name="Review Hand 1")).to_be_visible()
    assert ask(page, "rating({judge: true})")["hands"] == 1

    page.goto("/#/")
    expect(page.get_by_role("link", name="Today’s puzzle")).to_be_visible()
    expect(page.get_by_role("link", name="Today’s Daily")).to_have_count(0)
    proxy.mend()
    eventually(page, lambda: hands_at_the_club(page), "the hand to reach the club")
    expect(page.get_by_role("link", name="Today’s Daily")).to_be_visible()
    page.goto("/#/statistics")
    page.reload()
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    assert hands_at_the_club(page) == call(page, "GET", "/api/rating")["hands"] == 1
    assert call(page, "GET", "/api/learning")["puzzles"]["mistakes_due"] == mistakes


def test_progress_goes_both_ways_and_a_puzzle_is_rated_once(arrive, proxy):
    page = arrive()
    before_the_download, card, _ = solve_next_puzzle(page)
    page.goto("/#/offline")
    button(page, "Download").click()
    ready(page)

    proxy.fail(502)
    page.goto("/#/")
    page.reload()
    ready(page)
    assert ask(page, "learning()")["puzzles"]["tried"] == 1
    solve_next_puzzle(page)
    assert ask(page, f"answerPuzzle('{before_the_download}', '{card}')")["change"] is None
    *_, marking = solve_next_puzzle(page)

    proxy.mend()
    record = eventually(
        page,
        lambda: (found := call(page, "GET", "/api/learning")["puzzles"])["tried"] == 3 and found,
        "a sync",
    )
    assert record["rating"] == marking["rating"]


def test_a_saved_file_restores_its_games_to_a_cleared_browser_once(arrive):
    lost = download(arrive(target=9))
    button(lost, "New game").click()
    play_hand(lost)
    lost.goto("/#/offline")
    with lost.expect_download() as saved:
        button(lost, "Save to a file").click()

    page = download(arrive())
    page.goto("/#/offline")
    for outcome in ("Loaded 1 game.", "There was no game to add"):
        page.locator("input[type=file]").set_input_files(saved.value.path())
        expect(page.get_by_text(outcome)).to_be_visible()
    page.goto("/#/history")
    expect(page.get_by_role("link", name="Review Hand 1")).to_have_count(1)
    assert hands_at_the_club(page) == 1
    page.goto("/#/")
    button(page, "Continue game").click()
    expect(button(page, "Next hand")).to_be_visible()


def test_a_browser_that_cannot_start_python_plays_at_the_club(arrive):
    page = download(arrive())
    page.add_init_script(
        "window.Worker = class { postMessage() { this.onerror(new Event('error')); } terminate() {} }"
    )
    page.reload()
    expect(page.get_by_text("Cannot play offline")).to_be_visible()
    button(page, "New game").click()
    play_a_card(page)
    assert "/device" not in page.url
