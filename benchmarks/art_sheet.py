"""Render sheets of every face, back and theme, and weigh the art that a first hand needs.

python -m benchmarks.art_sheet [FOLDER]

docs/images/cards.webp is made from the sheet called cards.png.
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.art_sheet import DESIGNS, RANKS, SUITS, back_ids, first_hand_bytes, lay_out, open_sheet
from tests.serving import running_server

HAND = ["S4", "ST", "SQ", "SA", "H6", "H9", "HK", "C3", "C8", "CJ", "D5", "DT", "DQ"]
SHOWPIECES = ["SA", "SK", "HQ", "CJ", "DK", "CQ", "HJ", "DT"]


def sheets(backs, themes):
    """Each sheet's rows, by its name."""
    for design in DESIGNS:
        for name, slim in [(design, False), (f"{design}-slim", True)]:
            look = {"design": design, "slim": slim}
            yield name, [{"cards": [suit + rank for rank in RANKS], **look} for suit in SUITS]
        courts = [[suit + rank for suit in SUITS] for rank in "KQJ"]
        yield f"{design}-courts", [{"cards": cards, "design": design, "width": 400} for cards in courts]
    halves = [backs[:11], backs[11:]]
    yield "backs", [{"cards": half, "slim": slim} for slim in (False, True) for half in halves]
    yield "themes", [{"cards": [backs[0], *HAND], "theme": name, "width": 70, "step": 40} for name in themes]
    narrow = {"cards": HAND, "slim": True, "width": 50, "step": 21}
    yield "320-pixels", [narrow | {"design": d, "four_colour": on} for d in DESIGNS for on in (False, True)]
    packs = [{"cards": SHOWPIECES, "design": design, "width": 168} for design in DESIGNS]
    yield "cards", packs + [{"cards": half, "width": 120} for half in halves]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, nargs="?", default=Path("build/art"))
    folder = parser.parse_args().folder
    with running_server() as server, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(base_url=server.url)
        for design in DESIGNS:
            open_sheet(page)
            print(f"{design} pack and default back: {first_hand_bytes(page, design) / 1000:.1f} kB gzipped")
        themes = page.evaluate("async () => (await import('/static/ui/settings.js')).VALUES.theme")
        for name, rows in sheets(back_ids(page), themes):
            lay_out(page, *rows).screenshot(path=folder / f"{name}.png")
            print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
