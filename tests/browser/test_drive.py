import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    assert_apart,
    assert_fits,
    button,
    call,
    resize,
    stop_timers,
)
from tests.browser.table.player import PAUSES, finish_hand, hand, spoken


def heading(page, name):
    return page.get_by_role("heading", name=name)


def enter(page, *figures):
    for field, figure in zip(page.get_by_role("spinbutton").all(), figures, strict=True):
        field.fill(figure)
    button(page, "Save").click()


def test_a_drive_on_phones_takes_back_someone_who_drops_out(page, new_page):
    page.goto("/#/friends")
    button(page, "Whist drives").click()
    page.get_by_label("Hands in all").fill("2")
    page.get_by_label("Hands a round").fill("1")
    assert_accessible(page)
    button(page, "Make the drive").click()
    link = page.locator(".invitation-link").inner_text()
    ann, bob = phones = [new_page(PHONE, settings={"autoPlay": "off"}) for _ in "ab"]
    for phone, name in zip(phones, ("Ann", "Bob"), strict=True):
        # The four seconds in which a phone says where to sit pass quickly, and a result waits for a tap.
        phone.add_init_script(PAUSES.replace("ms > 2000", "ms > 4000"))
        stop_timers(phone, 15_000)
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        button(phone, "Join the drive").click()
        heading(phone, "You are in").wait_for()
    button(page, "Start the drive").click()
    for phone in phones:
        phone.get_by_text("Table 1 · Hand 1 of 2").wait_for()

    ann.go_back()
    button(ann, "Go to your table").click()
    bob.goto("/#/")
    button(bob, "Continue game").click()
    bob.get_by_text("Table 1 · Hand 1 of 2").wait_for()
    expect(hand(bob)).to_have_count(13)
    expect(bob.locator(".seat-name", has_text="CPU")).to_have_count(2)
    page.get_by_role("link", name="Big screen").click()
    for number, onward in ((1, "Next hand"), (2, "See the standings")):
        heading(page, f"Round {number} of 2").wait_for()
        for phone in phones:
            phone.get_by_text(f"Table 1 · Hand {number} of 2").wait_for()
        finish_hand(*phones)
        for phone in phones:
            button(phone, onward).click()
    for each in (page, ann):
        heading(each, re.compile("wins|share first place")).wait_for()
        assert_accessible(each)
        assert_fits(each)
    expect(ann.get_by_role("link", name="Review hand")).to_have_count(2)


def test_an_organiser_is_called_back_while_seating_a_latecomer_who_is_told_when_they_play(page, new_page):
    late, drive = new_page(PHONE), call(page, "POST", "/api/competitions", {"hands": 2, "level": "easy"})
    path = f"/api/competitions/{drive['id']}"
    for step in ("join", "start"):
        call(page, "POST", f"{path}/{step}", {})
    page.goto(f"/#/game/{call(page, 'GET', path)['game']}")
    late.goto(f"/#/drive/{drive['id']}")
    late.get_by_label("Your name").fill("Cy")
    button(late, "Ask for a place").click()
    late.get_by_text("can give you a CPU player’s place").wait_for()
    page.get_by_text("Cy would like a place").wait_for()
    button(page, "The drive").click()
    heading(page, "It is your turn").wait_for()
    button(page, "Seat Cy").click()
    button(page, "CPU 1").click()
    button(page, "Seat them").click()
    expect(late.locator(".drive-next")).to_contain_text("You play from hand 2")
    expect(late.locator(".drive-table")).to_contain_text("CPU 1")
    expect(late.get_by_role("table").get_by_text("from hand 2")).to_have_count(1)


@pytest.mark.parametrize(("duplicate", "places"), [(False, 4), (True, 1)])
def test_a_player_who_leaves_and_asks_again_is_offered_their_old_place(page, new_page, duplicate, places):
    bob = new_page(PHONE)
    drive = call(page, "POST", "/api/competitions", {"hands": 2, "level": "easy", "duplicate": duplicate})
    path = f"/api/competitions/{drive['id']}"
    call(bob, "POST", f"{path}/join", {})
    name = call(bob, "GET", "/api/me")["name"]
    call(page, "POST", f"{path}/start", {})
    bob.goto(f"/#/game/{call(bob, 'GET', path)['game']}")
    button(bob, "The drive").click()
    button(bob, "Leave the drive").click()
    button(bob, "Leave").click()
    expect(heading(bob, "You have left the drive")).to_be_in_viewport()
    button(bob, "Ask for a place").click()

    page.goto(f"/#/drive/{drive['id']}")
    button(page, f"Seat {name}").click()
    offered = page.get_by_role("dialog").locator(".stack button")
    expect(offered).to_have_count(places)
    expect(offered.first).to_contain_text(f"where {name} was")
    offered.first.click()
    button(page, "Seat them").click()
    page.get_by_role("link", name="Big screen").wait_for()
    expect(button(page, f"Seat {name}")).to_have_count(0)
    assert call(bob, "GET", path)["you"]["card"] == 0


@pytest.mark.parametrize(("hands", "words"), [(2, "only if someone leaves"), (1, "It is too late to play")])
def test_a_latecomer_is_told_when_there_is_no_place_or_no_hand_left(page, new_page, hands, words):
    late, drive = new_page(PHONE), call(page, "POST", "/api/competitions", {"hands": hands})
    path = f"/api/competitions/{drive['id']}"
    for _ in range(4):
        call(late, "POST", f"{path}/join", {})
        late.context.clear_cookies()
    call(page, "POST", f"{path}/start", {})
    late.goto(f"/#/drive/{drive['id']}")
    expect(late.locator(".drive-next")).to_contain_text(words)


def test_a_drive_with_real_cards_is_scored_corrected_and_printed(new_page):
    page = new_page(PHONE, expected=["422"])
    drive = call(
        page, "POST", "/api/competitions", {"real_cards": True, "hands": 3, "movement": "round_robin"}
    )
    page.goto(f"/#/drive/{drive['id']}")
    button(page, "Type the names").click()
    page.get_by_label("One name a line").fill(
        "Players:\n1. Ann & \u202aBob\u202c\n2. Cy\n3. Di\n4. ann\n5. E<b>d"
    )
    button(page, "Check the names").click()
    page.get_by_text("Ann comes twice").wait_for()
    assert_accessible(page)
    page.get_by_text("the second ann is saved with a number").wait_for()
    button(page, "Save").click()
    page.get_by_text("Saved 6 names. ann is saved as ann (2).").wait_for()
    button(page, "Change the names").click()
    button(page, "Check the names").click()
    button(page, "Remove ann (2)").click()
    button(page, "Save").click()
    button(page, "Start the drive").click()

    button(page, "Enter table 1").click()
    enter(page, "8", "6")
    page.get_by_text("8 and 6 make 14").wait_for()
    enter(page, "8", "5")
    heading(page, "Play round 2").wait_for()
    assert_apart(page, ".toast, .drive-next")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Check or correct scores").click()
    button(page, "Correct table 1, hand 1").click()
    enter(page, "10", "3")
    expect(page.get_by_role("cell", name="10", exact=True)).to_have_count(4)
    page.get_by_role("link", name="Print movement cards").click()
    page.emulate_media(media="print")
    expect(page.locator(".paper-card h2")).to_have_text(["Ann", "Bob", "Cy", "Di", "E<b>d"])
    assert page.evaluate("document.body.offsetHeight >= document.querySelector('.paper').offsetHeight")


def test_a_scorer_sees_each_score_and_move_and_a_correction_asks_before_it_reseats(page):
    resize(page, PHONE)
    drive = call(page, "POST", "/api/competitions", {"real_cards": True, "hands": 3})
    page.goto(f"/#/drive/{drive['id']}")
    button(page, "Type the names").wait_for()
    expect(button(page, "Change the names")).to_have_count(0)
    button(page, "Type the names").click()
    page.get_by_label("One name a line").fill(",\n".join(f"{letter}y" for letter in "ABCDEFGHI"))
    button(page, "Check the names").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("9 names: 2 tables, and 1")
    button(page, "Save").click()
    button(page, "Start the drive").click()
    expect(page.get_by_text("Sitting out scores 6½ a hand")).to_be_visible()

    button(page, "Enter table 1").click()
    enter(page, "8", "5")
    expect(page.locator("#stage > .toast")).to_have_text("Saved: table 1, hand 1, 8–5.")
    expect(page.locator(".drive-table").first).to_contain_text("Hand 1: 8–5")
    expect(button(page, "Enter table 2")).to_be_focused()
    page.keyboard.press("Enter")
    enter(page, "9", "4")
    expect(heading(page, "Play round 2")).to_be_in_viewport()
    expect(spoken(page)).to_contain_text("Play round 2")

    seats = page.locator(".drive-table li bdi")
    before = seats.all_inner_texts()
    assert all(len(name) == 2 for name in before)
    for new, answer in (("4–9", "Keep the seats"), ("3–10", "Change the seats")):
        button(page, "Check or correct scores").click()
        button(page, "Correct table 2, hand 1").click()
        enter(page, *new.split("–"))
        button(page, answer).wait_for()
        expect(seats).to_have_text(before)
        button(page, answer).click()
    expect(seats).not_to_have_text(before)


def test_a_second_scorer_is_admitted_and_asked_and_a_leaver_is_put_back(page, new_page):
    jo, drive = (
        new_page(PHONE, expected=["409"]),
        call(page, "POST", "/api/competitions", {"real_cards": True}),
    )
    path = f"/api/competitions/{drive['id']}"
    call(page, "PUT", f"{path}/names", {"names": [f"{letter}y" for letter in "ABCDEFGH"]})
    call(page, "POST", f"{path}/start", {})
    for each in (page, jo):
        each.goto(f"/#/drive/{drive['id']}")
    jo.get_by_label("Your name").fill("Jo")
    button(jo, "Ask to keep score").click()
    button(page, "Admit Jo").click()
    button(jo, "Enter table 1").click()
    call(page, "PUT", f"{path}/tricks", {"hand": 1, "table": 1, "NS": 9, "EW": 4})
    enter(jo, "4", "9")
    jo.get_by_text("has just entered 9 for Ay and Cy, and you have 4").wait_for()
    button(jo, "Save 4–9").click()
    expect(page.locator(".drive-table").first).to_contain_text("Hand 1: 4–9")
    button(page, "Check or correct scores").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("entered 9–4.*Jo entered 4–9"))
    assert_accessible(page)
    page.keyboard.press("Escape")

    for action, consent, marks in (
        ("Ay is leaving", "Mark as leaving", 1),
        ("Ay is coming back", "Bring back", 0),
    ):
        for label in ("Change a player", "Change Ay", action, consent):
            button(page, label).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(jo.get_by_text("Left after hand 1")).to_have_count(marks)


def test_the_organiser_is_told_who_gives_up_a_seat_to_a_latecomer_and_who_takes_a_leavers(page):
    drive = call(page, "POST", "/api/competitions", {"real_cards": True})
    path = f"/api/competitions/{drive['id']}"
    call(page, "PUT", f"{path}/names", {"names": [f"{letter}y" for letter in "ABCD"]})
    call(page, "POST", f"{path}/start", {})
    page.goto(f"/#/drive/{drive['id']}")
    button(page, "Add a latecomer").click()
    page.get_by_label("Name").fill("Jo")
    page.get_by_role("radio", name="This round (1)").check()
    button(page, "Add").click()
    expect(page.locator(".toast")).to_have_text("Added Jo. Now sitting out: Ay.")
    for label in ("Change a player", "Change By", "By is leaving"):
        button(page, label).click()
    page.get_by_role("radio", name="This round (1)").check()
    button(page, "Mark as leaving").click()
    expect(page.locator(".toast")).to_have_text("By is marked as leaving. No longer sitting out: Ay.")
