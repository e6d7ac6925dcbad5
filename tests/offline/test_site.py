from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, button, stop_timers, wait_until
from tests.browser.table.player import game_over, hand, legal_cards, play_game, play_hand
from tests.offline.hosts import seeded_site
from tests.offline.pages import ask, own_cards, play_a_card, ready, visitor
from tests.serving import until

SERVED_MS = 3000
"""After so long Python stops waiting for the service worker, and downloads the runtime for itself."""
RETRY_MS = 15_000


def at_the_table(new_page, host, **options):
    page = visitor(new_page, **options)
    page.goto(host.url)
    ready(page)
    button(page, "New game").click()
    legal_cards(page).first.wait_for()
    return page


def test_with_its_host_gone_a_site_plays_a_game_against_hard_and_reviews_it(new_page, host):
    page = visitor(new_page, level="hard")
    stop_timers(page, SERVED_MS)
    page.goto(host.url)
    ready(page)
    assert [path for path in host.asked if "runtime/" in path and host.asked.count(path) > 1] == []
    host.stop()
    page.reload()
    ready(page)
    for name in ("Play with friends", "Leaderboards", "Profile"):
        expect(button(page, name)).to_have_count(0)
    button(page, "New game").click()
    play_game(page)
    expect(game_over(page)).to_be_visible()
    assert ask(page, "statistics()")["all_time"]["totals"]["hard"]["games"] == 1

    page.goto(f"{host.url}#/history")
    with page.expect_download() as export:
        button(page, "Export as PBN").click()
    page.get_by_role("link", name="Review Hand 1").click()
    # This comes at the end of the review, which is slow in a browser on a busy machine.
    expect(page.get_by_text("Open-hands values need a server").first).to_be_attached(timeout=240_000)
    page.goto(f"{host.url}#/import")
    page.locator("input[type=file]").set_input_files(export.value.path())
    expect(page.get_by_role("heading", name="read")).to_be_visible()

    button(page, "Review").first.click()
    button(page, "Send as a link").click()
    page.get_by_role("radio", name="Question").check()
    page.goto(page.get_by_label("Link", exact=True).input_value())
    page.get_by_role("group", name="Choose a card").get_by_role("button").first.click()
    expect(page.locator(".coach .headline")).to_be_visible(timeout=240_000)
    expect(page.locator(".coach")).to_contain_text("Open-hands values need a server")


def test_a_reload_a_killed_tab_a_crashed_worker_and_a_second_tab_lose_nothing_and_play_nothing_twice(
    new_page, host
):
    page = at_the_table(new_page, host, expected=["a crash"])
    play_a_card(page)
    assert own_cards(page) == 12
    page.reload()
    assert own_cards(page) == 12

    with page.expect_worker():
        page.workers[-1].evaluate("setTimeout(() => { throw new Error('a crash'); }) && null")
    play_a_card(page)
    assert own_cards(page) == 11

    second = page.context.new_page()
    second.goto(page.url)
    play_a_card(second)
    expect(hand(page)).to_have_count(10)
    play_a_card(page)
    expect(hand(second)).to_have_count(9)
    page.close()
    assert own_cards(second) == 9


def test_a_card_that_cannot_be_stored_is_not_played(new_page, host):
    page = at_the_table(new_page, host)
    [worker] = page.workers
    worker.evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
        }"""
    )
    legal_cards(page).first.click()
    expect(page.get_by_text("no room left").first).to_be_visible()
    assert own_cards(page) == 13
    worker.evaluate("void (IDBObjectStore.prototype.put = self.put)")
    play_a_card(page)
    assert own_cards(page) == 12


def test_an_update_in_mid_game_arrives_whole_or_not_at_all(new_page, host):
    page = at_the_table(new_page, host)
    play_a_card(page)
    worker = "fetch('static/client/device/worker/main.js').then((reply) => reply.text())"
    update = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const next = registration.installing ?? registration.waiting;
        while (next && !["redundant", "activated"].includes(next.state)) {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }"""
    host.publish(seeded_site(b"// A later release"))
    host.broken = "worker/python.js"
    page.evaluate(update)
    page.reload()
    assert own_cards(page) == 12 and "A later release" not in page.evaluate(worker)

    host.broken = None
    host.asked.clear()
    until(lambda: page.evaluate(update) or "A later release" in page.evaluate(worker), "the update")
    assert not [path for path in host.asked if "runtime/" in path]
    play_a_card(page)
    assert own_cards(page) == 11
    host.stop()
    page.reload()
    assert own_cards(page) == 11


def test_a_broken_download_resumes(new_page, host):
    host.broken = "art/backs/owl.svg"
    page = visitor(new_page)
    for ms in (SERVED_MS, RETRY_MS):
        stop_timers(page, ms)
    page.goto(f"{host.url}#/offline")
    expect(page.get_by_text("Download paused")).to_be_visible()
    assert_accessible(page)
    host.broken = None
    button(page, "Try now").click()
    ready(page)
    assert len([path for path in host.asked if path.endswith(".wasm")]) == 1


def test_the_daily_has_par_and_no_board_and_data_moves_to_another_browser_as_a_file(new_page, host):
    page = visitor(new_page, theme="blue")
    page.goto(f"{host.url}#/daily")
    button(page, "Play today’s Daily").click()
    play_hand(page)
    page.goto(f"{host.url}#/daily")
    expect(page.locator(".daily-hand .badge")).to_contain_text("par (")
    assert not [
        word for word in ("ranked", "Leaderboard", "field") if word in page.locator("main").inner_text()
    ]
    page.goto(f"{host.url}#/offline")
    with page.expect_download() as saved:
        button(page, "Save to a file").click()

    other = visitor(new_page)
    other.goto(f"{host.url}#/offline")
    other.locator("input[type=file]").set_input_files(saved.value.path())
    expect(other.get_by_text("Loaded 1 game.")).to_be_visible()
    assert ask(other, "statistics()") == ask(page, "statistics()")
    wait_until(other, "localStorage.getItem('whist-club.settings').includes('blue')")


def test_lessons_puzzles_and_hints_work_with_the_host_gone(new_page, host):
    page = at_the_table(new_page, host)
    host.stop()
    button(page, "Hint").click()
    expect(page.get_by_role("button", name="Why not")).to_be_visible()
    page.goto(f"{host.url}#/lesson/trick")
    expect(page.get_by_role("region", name="Coach").get_by_text("Play your")).to_be_visible()
    legal_cards(page).first.click()
    expect(button(page, "Next")).to_be_visible()
    page.goto(f"{host.url}#/puzzles")
    button(page, "Next puzzle").click()
    legal_cards(page).first.click()
    expect(page.locator(".study-heading", has_text="Rating")).to_be_visible()
    page.reload()
    expect(page.locator(".study-heading", has_text="not rated")).to_be_visible()
    learning = ask(page, "learning()")
    assert (learning["lessons"][0]["resume"], learning["puzzles"]["tried"]) == (1, 1)
