"""An empty page on which to lay out the card art, under the server's own security policy."""

from pathlib import Path

DESIGNS = ["classic", "modern"]
SUITS = "SHCD"
RANKS = "A23456789TJQK"
PACK = [suit + rank for suit in SUITS for rank in RANKS]

EMPTY_PAGE = """<!doctype html><title>Art</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/art/cards.css">
<link rel="stylesheet" href="/static/styles/themes.css">"""


def open_sheet(page):
    page.route("**/?sheet", lambda route: route.fulfill(response=route.fetch(), body=EMPTY_PAGE))
    page.route("**/art_sheet.js", lambda route: route.fulfill(path=Path(__file__).with_suffix(".js")))
    page.goto("/?sheet")


def back_ids(page):
    return page.evaluate("async () => (await import('/static/art/cards.js')).BACKS.map((back) => back.id)")


def lay_out(page, *rows):
    """Each row has `cards`, and may have `design`, `slim`, `width`, `step`, `theme` and `four_colour`."""
    draw = "async (rows) => (await import('/art_sheet.js')).layOut(rows)"
    page.evaluate(draw, list(rows))
    return page.locator("#sheet")


def first_hand_bytes(page, design):
    """The compressed size of all the art that a fresh sheet downloads to draw a hand."""
    weigh = """async (design) => {
        await import("/static/art/icons.js");
        await (await import("/static/art/cards.js")).loadArt({ design, back: "club" });
        return performance.getEntriesByType("resource")
            .filter(({ name }) => name.includes("/art/"))
            .reduce((total, file) => total + file.encodedBodySize, 0);
    }"""
    return page.evaluate(weigh, design)
