"""The same Python plays the same cards in every browser, and the page plays a hand in each."""

import json
from contextlib import suppress

import pytest
from selenium.common.exceptions import WebDriverException

from tests.offline.engines import firefox, webkit
from tests.offline.pages import QUICK
from tests.rules.hands import random_hand
from tests.serving import running_server, until
from whist.formats.protocol import write_request

HANDS = [random_hand(seed, played) for seed, played in enumerate(range(0, 48, 2))]
REQUESTS = [write_request(hand.view(hand.turn), seed) for seed, hand in enumerate(HANDS)]
CHOOSE = f"""
from whist.formats.protocol import read_request
from whist.players import Level
from whist.players.hard import Hard

players = [Level.EASY.player(), Level.MEDIUM.player(), Hard(0), Hard(12), Hard(64)]
cards = " ".join(str(player.choose(*read_request(request))) for player in players for request in {REQUESTS!r})
"""
IN_A_WORKER = """(code) => new Promise((resolve) => {
    const python = new URL("static/client/device/worker/python.js", location.href);
    const script = `import("${python}").then(({ startPython }) => startPython(() => null))
        .then((python) => python.runPython(${JSON.stringify(code + "cards")}))
        .then(postMessage, (error) => postMessage(String(error)))`;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
})"""


@pytest.fixture(scope="module")
def on_cpython():
    exec(CHOOSE, names := {})
    return names["cards"]


@pytest.fixture(params=[webkit, firefox], scope="module")
def driver(request):
    with request.param() as started:
        yield started


def test_all_three_levels_choose_in_chromium_as_on_cpython_from_cold_and_from_a_snapshot(
    new_page, host, on_cpython
):
    page = new_page(expected=["favicon"])
    page.goto(f"{host.url}contents.json")
    assert [page.evaluate(IN_A_WORKER, CHOOSE) for _ in range(2)] == [on_cpython] * 2


def test_they_choose_alike_in_other_browsers(driver, host, on_cpython):
    driver.get(f"{host.url}runtime/licences/dacite.txt")
    script = f"({IN_A_WORKER.replace('static/', '../../static/')})(arguments[0]).then(arguments[1])"
    assert driver.execute_async_script(script, CHOOSE) == on_cpython


def play_a_hand(driver, url, plain_page):
    def press(selector):
        with suppress(WebDriverException):
            driver.find_element("css selector", selector).send_keys("\ue007")

    def is_over():
        press('[aria-label="Your hand"] > [aria-disabled="false"]')
        return driver.find_elements("css selector", "dialog.table-result")

    # The settings are stored from a page that is not the game's, so that the game's is loaded only once.
    driver.get(f"{url.rstrip('/')}/{plain_page}")
    settings = json.dumps(QUICK | {"speed": "fast"})
    driver.execute_script("localStorage.setItem('whist-club.settings', arguments[0])", settings)
    driver.get(url)
    until(lambda: driver.find_elements("xpath", "//button[span='New game']"), "the home screen")[0].click()
    [result] = until(is_over, "the hand to end", seconds=240)
    assert until(lambda: result.text, "the result")


def test_a_hand_is_played_at_a_club(driver):
    with running_server() as server:
        play_a_hand(driver, server.url, "static/main.js")


def test_a_hand_is_played_on_the_device(driver, host):
    play_a_hand(driver, host.url, "runtime/licences/dacite.txt")
