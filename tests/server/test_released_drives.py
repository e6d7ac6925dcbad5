"""Drives that release 1.1 stored keep their seats and scores.

`drives.sql` is that release's database. `drives.json` has what it then answered for each drive and, for
those under way with real cards, what it made of playing them out with the scores that are entered here.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.released import known_part
from whist.store.backup import restore

FIXTURES = Path(__file__).parents[1] / "fixtures" / "1.1-drives"


def seats_and_scores(view):
    """The view without the places, since someone who has mostly not played now has none."""
    lines = {each["name"]: each | {"place": None} for each in view["standings"]}
    return view if view["status"] == "over" else view | {"standings": lines}


def play_out(scorer, path):
    while (drive := scorer.ok("GET", path))["status"] == "playing":
        hand, table = next((each["hand"], each["number"]) for each in drive["tables"] if each["hand"])
        ns = (5 * hand + 3 * table) % 14
        scorer.ok("PUT", f"{path}/tricks", {"hand": hand, "table": table, "NS": ns, "EW": 13 - ns})
    return {each["name"]: each["score"] for each in drive["standings"]}


def test_stored_drives_read_the_same_and_play_out_the_same(tmp_path, database_url, open_club, clock):
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript((FIXTURES / "drives.sql").read_text(encoding="utf-8"))
    restore(tmp_path / "released.db", database_url)
    recorded = json.loads((FIXTURES / "drives.json").read_text(encoding="utf-8"))
    clock.now = recorded["now"]
    scorer = open_club().player()
    scorer.headers["Cookie"] = recorded["scorer"]

    for name, drive in recorded["drives"].items():
        path, view = drive["path"], seats_and_scores(drive["view"])
        assert known_part(seats_and_scores(scorer.ok("GET", path)), view) == view, name
        assert known_part(scorer.ok("GET", f"{path}/sheet"), drive["sheet"]) == drive["sheet"], name
        if ending := drive.get("played_out"):
            assert play_out(scorer, path) == ending["scores"], name
            assert known_part(scorer.ok("GET", f"{path}/sheet"), ending["sheet"]) == ending["sheet"], name
    assert sum("played_out" in drive for drive in recorded["drives"].values()) == 3
