"""What each release stored still opens whole.

A release's folder has `club.sql`, a dump of a small club, and `club.json`: the moment at which it was
taken, and the answers that each of its players then got.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.released import kept_part, known_part
from whist.store.backup import restore

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("fixtures/*/club.sql"))


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_every_player_finds_everything_as_they_left_it(release, tmp_path, database_url, open_club, clock):
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript((release / "club.sql").read_text(encoding="utf-8"))
    restore(tmp_path / "released.db", database_url)
    recorded = json.loads((release / "club.json").read_text(encoding="utf-8"))
    clock.now = recorded["now"]
    club, players = open_club(), []

    for cookie, answers in recorded["answers"].items():
        players.append(player := club.player())
        player.headers["Cookie"] = cookie
        for path, answer in answers.items():
            assert known_part(player.ok("GET", path), answer) == kept_part(answer), path

    first = players[0]
    unassisted = first.ok("GET", "/api/statistics")["all_time"]["totals"]["all"]["hands"]
    rating = first.ok("GET", "/api/rating?judge=false")
    assert rating["hands"] + rating["waiting"] == unassisted > 0
    assert all(row["ended_at"] > 0 for row in first.ok("GET", "/api/me/data")["hand_records"])
    [solo] = (
        each["game"] for each in first.ok("GET", "/api/games/current")["waiting"] if each["why"] == "solo"
    )
    first.game = f"/api/games/{solo['id']}"
    assert first.finish_game()["winner"]
    newcomer = club.player()
    newcomer.ok("POST", "/api/transfers", {"code": recorded["transfer_code"]})
    assert newcomer.ok("GET", "/api/me") == first.ok("GET", "/api/me")
