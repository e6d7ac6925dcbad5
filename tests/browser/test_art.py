"""The card art, as Chromium paints it."""

import base64
import json
import re
import struct
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import whist
from tests.browser.art_sheet import DESIGNS, PACK, SUITS, back_ids, first_hand_bytes, lay_out, open_sheet

WEB = Path(whist.__file__).parent / "web"

DECODE = """async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return [image.width, btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))];
}"""


@pytest.fixture
def sheet(new_page):
    page = new_page()
    open_sheet(page)
    return page


def painted(page, cards, width, step=None, **look):
    """What shows of each card in a row, `step` pixels apart, as rows of RGB from 0 to 1."""
    step = step or width
    png = lay_out(page, {"cards": cards, "width": width, "step": step, **look}).screenshot()
    sheet_width, rgba = page.evaluate(DECODE, base64.b64encode(png).decode())
    pixels = np.frombuffer(base64.b64decode(rgba), np.uint8).reshape(-1, sheet_width, 4)
    return np.split(pixels[8:-8, 8 : 8 + step * len(cards), :3] / 255, len(cards), axis=1)


def cielab(rgb):
    linear = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    to_xyz = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = to_xyz @ linear / to_xyz.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def likest(names, pictures, difference):
    """The smallest difference between any two pictures, and their names."""
    pairs = combinations(zip(names, pictures, strict=True), 2)
    return min((difference(one, other), name, other_name) for (name, one), (other_name, other) in pairs)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_pack_is_light_sound_and_has_52_indices_that_differ(sheet, design):
    assert 5_000 < first_hand_bytes(sheet, design) < 45_000

    # Only the corner that shows in a fanned hand is compared, at a small phone's size.
    for slim, width, step, depth in [(False, 60, 13, 28), (True, 48, 19, 34)]:
        corners = [card[:depth] for card in painted(sheet, PACK, width, step, design=design, slim=slim)]
        closest = likest(PACK, corners, lambda one, other: (abs(one - other).max(axis=2) > 0.25).sum())
        assert closest[0] >= 5, closest

    markup = sheet.locator("#card-art-store").inner_html()
    ids = re.findall(r' id="([^"]+)"', markup)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"url\(#([^)]+)", markup)) <= set(ids)
    assert not re.search("NaN|undefined|filter|style=", markup)


def test_no_back_is_a_recolouring_of_another(sheet):
    backs = back_ids(sheet)
    assert len(backs) == 22
    assert sorted(backs) == sorted(file.stem for file in (WEB / "art/backs").iterdir())

    # A recolouring keeps its edges where they were. The frames, which may be alike, are left out.
    pictures = [back[12:-12, 12:-12] for back in painted(sheet, backs, 80)]
    edges = [np.hypot(*np.gradient(picture, axis=(0, 1))).sum(axis=2).ravel() for picture in pictures]
    closest = likest(backs, edges, lambda one, other: 1 - np.corrcoef(one, other)[0, 1])
    assert closest[0] > 0.4, closest


def test_the_four_colours_stay_apart_for_colour_blind_players(sheet):
    devtools = sheet.context.new_cdp_session(sheet)

    def closest_suits(vision, four_colour):
        devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
        twos = painted(sheet, [f"{suit}2" for suit in SUITS], 48, slim=True, four_colour=four_colour)
        inks = [cielab(card[59, 24]) for card in twos]
        return likest(SUITS, inks, lambda one, other: np.linalg.norm(one - other))

    assert closest_suits("none", four_colour=False)[0] == 0
    distances = {
        vision: closest_suits(vision, four_colour=True)
        for vision in ["none", "protanopia", "deuteranopia", "tritanopia"]
    }
    assert distances["deuteranopia"] != distances["none"], "The simulation had no effect."
    assert all(distance > 25 for distance, *_ in distances.values()), distances


def test_a_face_made_before_its_design_arrives_is_drawn_when_it_does(sheet):
    widths = """async () => {
        const { cardFace, loadArt } = await import("/static/art/cards.js");
        const face = document.body.appendChild(cardFace("HQ", { design: "modern" }));
        const before = face.getBBox().width;
        await Promise.all([loadArt({ design: "modern" }), loadArt({ design: "modern" })]);
        return [before, face.getBBox().width];
    }"""
    assert sheet.evaluate(widths) == [0, 248]


def test_an_unknown_back_is_the_default_and_an_unknown_icon_is_an_error(sheet):
    assert lay_out(sheet, {"cards": ["withdrawn"]}).locator("img").get_attribute("src").endswith("/club.svg")
    refusal = "import('/static/art/icons.js').then(({ icon }) => icon('teapot')).catch(String)"
    assert sheet.evaluate(refusal) == 'RangeError: There is no icon called "teapot".'


def test_every_icon_fills_its_square_and_stays_inside(sheet):
    misfits = """async () => {
        const { icon, ICON_NAMES } = await import("/static/art/icons.js");
        return ICON_NAMES.filter((name) => {
            const { x, y, width, height } = document.body.appendChild(icon(name)).getBBox();
            return Math.min(x, y) < 0 || Math.max(x + width, y + height) > 24 || Math.max(width, height) < 12;
        });
    }"""
    assert sheet.evaluate(misfits) == []


def test_the_app_icons_are_the_sizes_that_the_manifest_says():
    icons = json.loads((WEB / "manifest.webmanifest").read_text())["icons"]
    sizes = {Path(icon["src"]).name: icon["sizes"] for icon in icons if icon["type"] == "image/png"}
    assert {"192x192", "512x512"} <= set(sizes.values())
    for name, size in (sizes | {"apple-touch-icon.png": "180x180"}).items():
        width, height = struct.unpack(">II", (WEB / "icons" / name).read_bytes()[16:24])
        assert f"{width}x{height}" == size
