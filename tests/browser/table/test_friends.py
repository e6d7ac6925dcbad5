"""Several people at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SMALL, button, call, timeless, wait_until
from tests.browser.table import positions
from tests.browser.table.player import (
    codes,
    finish_hand,
    game_over,
    hand,
    legal_cards,
    note,
    seat,
    sit,
    view_of,
)
from tests.serving import running_server
from tests.tables import new_table, table_where
from whist import Rules, Seat
from whist.club.tables.setup import Clocks, Mode

FRIENDS = {"mode": Mode.FRIENDS, "people": "SW"}

# Each player clicks from inside their own page, so that nobody waits for the test to come round to them.
PLAY_DOWN_TO = """(left) => void (async () => {
    const cards = (state = "") => document.querySelectorAll(`[aria-label="Your hand"] > button${state}`);
    while (cards().length > left) {
        cards('[aria-disabled="false"]')[0]?.click();
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
})()"""

NOTE_MESSAGES = """() => {
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            this.addEventListener("message", () => { window.hasHeard = true; });
        }
    };
}"""


@pytest.fixture(scope="module")
def club():
    """A server that soon tires of waiting for someone who is away."""
    with running_server(env=timeless() | {"WHIST_AWAY_SECONDS": "6"}) as running:
        yield running


@pytest.fixture
def friend(new_page, club):
    def named(name):
        page = new_page(
            SMALL,
            base_url=club.url,
            settings={"speed": "fast", "pointers": False, "sound": False, "autoPlay": "off"},
        )
        call(page, "PUT", "/api/me", {"name": name})
        return page

    return named


@pytest.mark.end_to_end
def test_three_friends_play_a_hand_while_one_of_them_leaves_and_returns(club, friend):
    ann, bob, cy = friend("Ann"), friend("Bob"), friend("Cy")
    table = new_table(mode=Mode.FRIENDS, people="SWN", rules=Rules(target=9))
    game_id = sit(club, table, ann, bob, cy)
    assert set(codes(hand(bob))) == set(map(str, table.game.hand.held(Seat.WEST)))
    for place, name in {"left": "Cy", "top": "East", "right": "Ann"}.items():
        expect(seat(bob, place)).to_contain_text(name)
    expect(button(ann, "Hint")).to_be_hidden()

    bob.goto("about:blank")
    expect(note(ann).get_by_role("timer")).to_contain_text("Bob is away")
    expect(seat(ann, "left")).to_contain_text("CPU playing")
    for page in (ann, cy):
        page.evaluate(PLAY_DOWN_TO, 10)
    expect(hand(ann)).to_have_count(10)

    bob.goto(f"/#/game/{game_id}")
    expect(seat(ann, "left")).to_contain_text("Here")
    expect(hand(bob)).to_have_count(len(view_of(bob)["hand"]))
    for page in (ann, bob, cy):
        page.evaluate(PLAY_DOWN_TO, 8)
    for page in (ann, bob, cy):
        expect(hand(page)).to_have_count(8)
    finish_hand(ann, bob, cy)

    button(ann, "Next hand").click()
    expect(ann.get_by_role("dialog")).to_contain_text("Waiting for Cy and Bob")
    expect(bob.get_by_role("dialog").get_by_role("timer")).to_contain_text("The next deal comes in")
    for page in (bob, cy):
        button(page, "Next hand").click()
    for page in (ann, bob, cy):
        expect(hand(page)).to_have_count(13)


def test_the_table_says_whose_card_it_waits_for(server, page, new_page):
    ann, bob = page, new_page(SMALL)
    call(ann, "PUT", "/api/me", {"name": "Ann"})
    sit(server, table_where(lambda table: table.turn is Seat.SOUTH, **FRIENDS), ann, bob)
    expect(note(bob)).to_have_text("Waiting for Ann")


@pytest.mark.end_to_end
def test_a_rematch_keeps_the_seats_and_whoever_leaves_is_replaced_at_once(server, page, new_page):
    ann, bob = page, new_page(SMALL)
    call(bob, "PUT", "/api/me", {"name": "Bob"})
    sit(server, positions.won_game(**FRIENDS), ann, bob)
    expect(game_over(ann)).to_contain_text("you win")
    expect(game_over(bob)).to_contain_text("they win")
    for player in (ann, bob):
        button(player, "Play again").click()
    expect(hand(ann)).to_have_count(13)
    expect(seat(ann, "left")).to_contain_text("Bob")

    expect(hand(bob)).to_have_count(13)
    second_tab = bob.context.new_page()
    second_tab.goto(bob.url)
    expect(hand(second_tab)).to_have_count(13)
    button(bob, "Home").click()
    button(bob, "Leave").click()
    for tab in (bob, second_tab):
        expect(button(tab, "New game")).to_be_visible()
    expect(seat(ann, "left")).to_contain_text("CPU playing")
    expect(legal_cards(ann).first).to_be_visible()


def test_a_table_that_has_not_started_opens_its_lobby(server, page):
    game_id = call(page, "POST", "/api/games", {"mode": "friends"})["id"]
    page.goto(f"/#/game/{game_id}")
    expect(page).to_have_url(f"{server.url}/#/lobby/{game_id}")


def test_a_friends_table_keeps_the_screen_lit_and_reconnects_on_waking(server, page, new_page):
    ann = new_page(SMALL)
    ann.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    )
    with ann.expect_websocket():
        sit(server, positions.opening_lead(**FRIENDS), ann, page)
    wait_until(ann, "locks === 1")
    with ann.expect_websocket():
        ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.goto("/#/")
    button(ann, "New game").wait_for()
    wait_until(ann, "locks === 0")


@pytest.mark.parametrize("detour", ["Starting hands", "Review"])
def test_looking_over_a_hand_does_not_hide_the_next_deal(server, page, new_page, detour):
    ann, bob = new_page(SMALL), page
    game_id = sit(server, positions.hand_over(**FRIENDS), ann, bob)
    ready = {"version": view_of(bob)["version"]}
    if detour == "Review":
        ann.evaluate(NOTE_MESSAGES)
        ann.get_by_role("link", name=detour).click()
        expect(ann.get_by_role("heading", level=1)).to_contain_text("Review")
        wait_until(ann, "window.hasHeard")
    else:
        button(ann, detour).click()
    for player in (ann, bob):
        call(player, "POST", f"/api/games/{game_id}/next-hand", ready)
    expect(hand(ann)).to_have_count(13)
    expect(ann.get_by_role("dialog")).to_have_count(0)


def test_a_review_opened_just_after_the_next_deal_returns_to_it_but_an_old_one_stays(server, page, new_page):
    ann, bob = page, new_page(SMALL)
    game_id = sit(server, positions.hand_over(**FRIENDS), ann, bob)
    review = ann.get_by_role("link", name="Review").get_attribute("href")
    ready = {"version": view_of(bob)["version"]}
    for player in (ann, bob):
        call(player, "POST", f"/api/games/{game_id}/next-hand", ready)
    ann.goto(f"/{review}")
    expect(ann.get_by_text("next hand has been dealt")).to_be_visible()
    expect(hand(ann)).to_have_count(13)
    ann.go_back()
    expect(ann.get_by_role("heading", level=1)).to_contain_text("Review")


@pytest.mark.end_to_end
def test_a_player_is_told_of_a_card_that_was_played_for_them(new_page):
    with running_server(env={"WHIST_TURN_SECONDS": "4"}) as hasty:
        ann, bob = (new_page(SMALL, base_url=hasty.url) for _ in range(2))
        table = table_where(lambda table: table.turn is Seat.SOUTH, clocks=Clocks.OFF, **FRIENDS)
        game_id = sit(hasty, table, bob, ann)
        # The clocks start only now, however long the two pages took to load.
        call(bob, "PUT", f"/api/games/{game_id}/setup", {"clocks": "normal"})
        expect(bob.get_by_role("alert")).to_contain_text("Time ran out, so a CPU player played your")
        for player in (ann, bob):
            player.close()
