from datetime import date

import pytest

from tests.dailies import store_results
from whist.club.codes import plain_code
from whist.club.daily.ranking import DailyResult
from whist.store.daily.boards import SqlBoards
from whist.store.members.members import SqlMembers

DAY = date(2026, 3, 10)


@pytest.fixture
def whist_players(whist, database, database_url):
    store_results(database, DAY, {"Ärger": DailyResult(5, 0, 1, 11), "Al": DailyResult(5, 2, 3, 21)})

    def run(*arguments, fails=False):
        status, output, errors = whist("players", *arguments, "--database", database_url)
        assert bool(status) == fails, errors
        return errors if fails else output

    return run


def names_on_the_board(database):
    return [entry.name for entry in SqlBoards(database).of_day(DAY, None).entries]


def test_find_gives_the_id_whatever_the_case(whist_players):
    _, found = whist_players("find", "äRG").splitlines()
    assert found.split() == ["1", "1", "shown", "Ärger"]


def test_rename_takes_a_name_or_makes_one(whist_players, database):
    assert whist_players("rename", "1", "Calm") == "Ärger is now Calm.\n"
    assert names_on_the_board(database) == ["Calm", "Al"]
    whist_players("rename", "1")
    assert len(names_on_the_board(database)[0].split()) == 2


def test_hide_and_unhide(whist_players, database):
    whist_players("hide", "1")
    assert names_on_the_board(database) == ["Al"]
    assert "hidden" in whist_players("find")
    whist_players("unhide", "1")
    assert names_on_the_board(database) == ["Ärger", "Al"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hide", "99"], "no player has the ID 99"),
        (["rename", "1", "You"], "already uses"),
        (["find", "zz"], "'zz'"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(whist_players, database, arguments, cause):
    assert cause in whist_players(*arguments, fails=True)
    assert names_on_the_board(database) == ["Ärger", "Al"]


def test_link_prints_a_transfer_link_that_belongs_to_the_player(whist_players, database):
    link, warning, _ = whist_players("link", "2", "--url", "https://whist.example/").splitlines()
    origin, code = link.split("/#/transfer/")
    assert (origin, SqlMembers(database).with_code(plain_code(code)).name) == ("https://whist.example", "Al")
    assert "Al" in warning
    assert whist_players("link", "2").startswith("http://127.0.0.1:1742/#/transfer/")
    assert "no player has the ID 3" in whist_players("link", "3", fails=True)


def test_owner_moves_the_machine_to_another_player(whist_players, database):
    for number, name in (("1", "Ärger"), ("2", "Al")):
        whist_players("owner", number)
        assert SqlMembers(database).owner().name == name
