"""How light and how quick the card table is, on a phone-sized screen.

    python -m benchmarks.page_speed

The browser reaches the server through a relay that counts every byte sent to it, headers, socket and
service worker included, and that can hold each one back.
"""

import argparse
import json
import statistics
from collections import defaultdict

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.helpers import PHONE, button, set_setting
from tests.browser.relay import Relay, bytes_to_first_card
from tests.browser.table.player import legal_cards
from tests.serving import running_server

LATENCY_S = 0.3

WATCH_NEXT_TAP = """() => {
    window.tapped = new Promise((resolve) => addEventListener("click", (event) => {
        const middle = (card) => {
            const { x, y, width, height } = card.querySelector(".card-side").getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        };
        const [x, y] = middle(event.target.closest("button"));
        let frames = 0;
        requestAnimationFrame(function look() {
            frames += 1;
            const played = document.querySelector(".played[data-place=bottom]");
            const [nowX, nowY] = played ? middle(played) : [x, y];
            if (Math.hypot(nowX - x, nowY - y) < 2) requestAnimationFrame(look);
            else resolve({ frames, ms: performance.now() - event.timeStamp });
        });
    }, { capture: true, once: true }));
}"""


def wait_to_play(page):
    """A quick player's pause."""
    legal_cards(page).first.wait_for()
    page.wait_for_timeout(300)


def taps_under_latency(page, relay, count):
    relay.round_trip = LATENCY_S
    taps = []
    for _ in range(count):
        wait_to_play(page)
        page.evaluate(WATCH_NEXT_TAP)
        legal_cards(page).first.tap()
        taps.append(page.evaluate("tapped"))
    relay.round_trip = 0
    return taps


def frames_when_slowed(page, relay, tricks):
    """Chromium's own verdicts on each frame in which something moved, over a deal and some tricks.

    Counting animation frames in a script would not do: cards move on the compositor, without the main thread.
    """
    button(page, "Home").tap()
    button(page, "New game").wait_for()
    game = page.request.post(f"{relay.url}/api/games", data={"mode": "solo"}).json()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.context.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    page.goto(f"{relay.url}/#/game/{game['id']}")
    for _ in range(tricks):
        wait_to_play(page)
        legal_cards(page).first.tap()
    verdicts, moving = defaultdict(set), set()
    for event in json.loads(page.context.browser.stop_tracing())["traceEvents"]:
        if event["name"] == "PipelineReporter" and (frame := event["args"].get("frame_reporter")):
            verdicts[frame["frame_sequence"]].add(frame["state"].removeprefix("STATE_"))
            if frame["has_compositor_animation"] or frame["has_main_animation"]:
                moving.add(frame["frame_sequence"])
    return [verdicts[frame] for frame in moving if verdicts[frame] != {"NO_UPDATE_DESIRED"}]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tricks", type=int, default=6, choices=range(1, 13), help="for each of the timings")
    tricks = parser.parse_args().tricks
    with running_server() as server, sync_playwright() as playwright:
        relay, browser = Relay(server.url), chromium.launch(playwright)
        viewport = {"width": PHONE[0], "height": PHONE[1]}
        page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True, device_scale_factor=2)

        print(f"To the first playable hand: {bytes_to_first_card(page, relay) / 1000:.0f} kB (at most 250)")

        set_setting(page, "singleClick", True)
        taps = taps_under_latency(page, relay, tricks)
        in_time = sum(tap["frames"] == 1 for tap in taps)
        print(
            f"With {LATENCY_S * 1000:.0f} ms of latency: {in_time} of {len(taps)} tapped cards moved in the "
            f"next frame, a median of {statistics.median(tap['ms'] for tap in taps):.0f} ms after the tap"
        )

        frames = frames_when_slowed(page, relay, tricks)
        dropped = sum(not frame & {"PRESENTED_ALL", "PRESENTED_PARTIAL"} for frame in frames) / len(frames)
        partial = sum("PRESENTED_PARTIAL" in frame for frame in frames) / len(frames)
        print(
            f"With the CPU slowed fourfold: {dropped:.1%} of {len(frames)} moving frames dropped (under 5%), "
            f"and {partial:.1%} shown while the main thread was behind"
        )
        browser.close()


if __name__ == "__main__":
    main()
