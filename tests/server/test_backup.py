from contextlib import closing

import pytest

from whist import WhistError
from whist.store.backup import back_up, restore
from whist.store.opening import open_database


def test_a_backup_taken_during_play_restores_games_and_players(
    club, player, tmp_path, open_club, new_database_url
):
    player.begin()
    player.do("next-hand", version=player.finish_hand()["version"])
    saved = player.play()
    back_up(club.services.database, tmp_path / "backup.db")
    player.play()

    with closing(open_database(elsewhere := new_database_url())) as empty:
        restore(tmp_path / "backup.db", empty)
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
        restore(file, database)
    assert player.view() == view


@pytest.mark.parametrize("content", [b"", b"Dear diary" * 50])
def test_what_is_not_a_backup_is_refused_by_its_own_name(database, tmp_path, content):
    (file := tmp_path / "notes.txt").write_bytes(content)
    with pytest.raises(WhistError, match=str(file)):
        restore(file, database)
