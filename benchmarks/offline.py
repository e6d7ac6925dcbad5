"""The size and speed of the edition that needs no server, in Chromium at a phone's size.

python -m benchmarks.offline
"""

import argparse
import gzip
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.helpers import PHONE
from tests.offline.hosts import FileHost
from tests.offline.pages import ready
from whist.assets.files import page_files
from whist.assets.runtime import runtime

# New game is pressed as soon as it is there, and the clock runs from the start of the navigation.
FIRST_DEAL = """async () => {
    const shown = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return [document.querySelector(selector), performance.now()];
    };
    const [start, home] = await shown(".home-menu > .button");
    start.click();
    const [pressed] = await shown('[aria-label="Your hand"] > *, dialog[open] :is(.danger, .primary)');
    if (pressed.closest("dialog")) pressed.click();
    return [home, (await shown('[aria-label="Your hand"] > *'))[1]];
}"""
# Each of Hard's cards is timed from the view before it, so that storing it is counted too.
PLAY_HARD = """async (hands) => {
    const { api } = await import("./static/client/api.js");
    const cards = [], frames = [];
    let lastFrame;
    requestAnimationFrame(function drawn(now) {
        if (lastFrame) frames.push(now - lastFrame);
        lastFrame = now;
        requestAnimationFrame(drawn);
    });
    for (let played = 0; played < hands; played++) {
        const { id } = await api.newGame({ mode: "solo", level: "hard" });
        await new Promise((done) => {
            let before;
            const stop = api.watchGame(id, { onView(view) {
                if (before?.view.version >= view.version) return;
                if (before?.view.legal.length === 0) cards.push(performance.now() - before.at);
                before = { view, at: performance.now() };
                if (view.status !== "playing") done(stop());
                else if (view.legal.length) api.game(id).play(view.version, view.legal[0]);
            } });
        });
    }
    return [cards, frames];
}"""
BUDGET = """() => new Promise((resolve) => {
    indexedDB.open(`whist-club ${location.pathname}`).onsuccess = ({ target }) => {
        const read = target.result.transaction("records").objectStore("records").get("samples");
        read.onsuccess = () => resolve(read.result);
    };
})"""


def renderer_megabytes():
    renderers = (
        each
        for each in psutil.Process().children(recursive=True)
        if "--type=renderer" in " ".join(each.cmdline())
    )
    return max(each.memory_full_info().uss for each in renderers) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10)
    hands, site = parser.parse_args().hands, page_files("site", runtime(print))
    print(f"{sum(len(gzip.compress(content, 6)) for content in site.values()) / 1e6:.1f} MB compressed")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = FileHost(Path(folder), site)
        visitor = chromium.launch(playwright).new_context(viewport={"width": PHONE[0], "height": PHONE[1]})
        page = visitor.new_page()
        page.goto(host.url, wait_until="commit")
        print(
            "First visit: Home after {:.0f} ms, the first deal after {:.0f} ms".format(
                *page.evaluate(FIRST_DEAL)
            )
        )
        page.goto(f"{host.url}#/")
        ready(page)
        host.stop()
        opens = []
        for _ in range(5):
            page.goto("about:blank")
            page.goto(host.url, wait_until="commit")
            opens.append(page.evaluate(FIRST_DEAL))
        home, deal = zip(*opens, strict=True)
        print(
            f"From the cache: Home after {median(home):.0f} ms, the first deal after {median(deal):.0f} ms",
            end="",
        )
        print(f" (at most {max(deal):.0f} ms)")
        # A new tab, so that its memory is that of one visit.
        page.close()
        page = visitor.new_page()
        page.goto(f"{host.url}#/")
        # Until Home shows, the page has not yet turned its requests to the device.
        page.wait_for_selector(".home-menu > .button")
        [first, *cards], frames = page.evaluate(PLAY_HARD, hands)
        p99 = quantiles(cards, n=100, method="inclusive")[98]
        samples = page.evaluate(BUDGET)
        print(f"Hard at {samples} samples: mean {mean(cards):.0f} ms, p99 {p99:.0f} ms ({len(cards)} cards)")
        print(f"  its first card, with NumPy's loading and the choice of a budget: {first:.0f} ms")
        print(f"Frames over 25 ms while it thought: {sum(frame > 25 for frame in frames)} of {len(frames):,}")
        print(f"The tab's own memory: {renderer_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
