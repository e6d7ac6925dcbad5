import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect

from whist import WhistError
from whist.store.backup import back_up, restore
from whist.store.database import Database
from whist.store.opening import parse


def test_a_backup_taken_during_play_restores_games_and_players(
    club, player, tmp_path, open_club, new_database_url
):
    player.begin()
    player.do("next-hand", version=player.finish_hand()["version"])
    saved = player.play()
    back_up(club.services.database, tmp_path / "backup.db")
    player.play()

    restore(tmp_path / "backup.db", elsewhere := new_database_url())
    restored = open_club(database=elsewhere)
    returning = restored.player(like=player)
    assert returning.view() == saved
    assert returning.play()["version"] > saved["version"]
    assert restored.player().begin()["status"] == "playing"


def test_neither_command_overwrites_anything(club, player, tmp_path):
    view, database, file = player.begin(), club.services.database, tmp_path / "backup.db"
    back_up(database, file)
    with pytest.raises(WhistError, match="already exists"):
        back_up(database, file)
    with pytest.raises(WhistError, match="already has players"):
        restore(file, club.database_url)
    assert player.view() == view


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"Dear diary" * 50, "is not a whole backup")]
)
def test_what_is_not_a_backup_is_refused_by_its_own_name(tmp_path, content, cause):
    (file := tmp_path / "notes.txt").write_bytes(content)
    with pytest.raises(WhistError, match=f"{file} {cause}"):
        restore(file, f"sqlite:///{tmp_path}/new/whist.db")
    assert list(tmp_path.iterdir()) == [file]


def test_a_restore_that_fails_part_way_leaves_nothing_behind(club, player, tmp_path, new_database_url):
    player.begin()
    back_up(club.services.database, file := tmp_path / "backup.db")
    with closing(sqlite3.connect(file)) as damaged, damaged:
        damaged.execute("DELETE FROM games")
    target = parse(address := new_database_url())
    with pytest.raises(WhistError, match="cannot be used"):
        restore(file, address)
    if target.get_backend_name() == "sqlite":
        assert list(Path(target.database).parent.iterdir()) == []
    else:
        with closing(Database(target)) as database, database.read() as connection:
            assert inspect(connection).get_table_names() == []
