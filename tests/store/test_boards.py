from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from random import Random

import pytest

from tests.dailies import daily_table, enrol, settle, start_game, store_results
from whist.club.daily.ranking import DailyResult
from whist.players import Level
from whist.service.daily.boards import Total
from whist.service.storage import VersionConflict
from whist.store.daily import boards, ledger

SUNDAY, MONDAY, TUESDAY = (date(2026, 3, 8) + timedelta(days) for days in range(3))
GREAT, GOOD, POOR = DailyResult(5, 0, 2, 17), DailyResult(5, 3, 4, 26), DailyResult(1, 5, 3, 17)


def write(database, change, *arguments):
    with database.write() as connection:
        change(connection, *arguments)


def totals(board):
    return {entry.name: (entry.rank, entry.score.points, entry.score.days) for entry in board.entries}


def test_equal_results_share_a_rank(database, storage):
    store_results(database, MONDAY, {"Di": POOR, "Bo": GOOD, "Al": GREAT, "Cy": GOOD})
    board = storage.boards.of_day(MONDAY, None)
    assert [entry.rank for entry in board.entries] == [1, 2, 2, 4]
    assert (board.entries[0].name, board.entries[0].score, board.players, board.you) == ("Al", GREAT, 4, None)


def test_your_own_row_and_the_yardsticks_show_however_far_down(database, storage):
    *_, last = store_results(database, MONDAY, {f"P{n}": GREAT for n in range(60)} | {"Me": POOR})
    storage.dailies.keep_yardstick(MONDAY, Level.EASY, GOOD)
    settle(database)
    for board in (
        storage.boards.of_day(MONDAY, last.id),
        storage.boards.of_all_time(last.id),
    ):
        assert len(board.entries) == boards.TOP and not any(entry.you for entry in board.entries)
        assert (board.you.rank, board.you.name, board.you.you) == (61, "Me", True)
        assert [(each.level, each.after) for each in board.yardsticks] == [(Level.EASY, 60)]


def test_a_week_adds_up_its_own_days_and_all_time_adds_up_all(database, storage):
    al, bo = store_results(database, SUNDAY, {"Al": GREAT, "Bo": POOR})
    for day, member, result in [(MONDAY, al, POOR), (MONDAY, bo, GOOD), (TUESDAY, bo, POOR)]:
        write(database, ledger.enter, member.id, day, result)
    settle(database)
    assert totals(storage.boards.of_week(SUNDAY, None)) == {"Al": (1, 100, 1), "Bo": (2, 50, 1)}
    assert totals(storage.boards.of_week(TUESDAY, None)) == {"Bo": (1, 200, 2), "Al": (2, 50, 1)}
    assert totals(storage.boards.of_all_time(None)) == {"Bo": (1, 250, 3), "Al": (2, 150, 2)}


def test_a_lone_player_contests_the_points_with_the_yardsticks(database, storage):
    for day in (MONDAY, TUESDAY):
        for level, result in zip(Level, (POOR, GOOD, GREAT), strict=True):
            storage.dailies.keep_yardstick(day, level, result)
    store_results(database, MONDAY, {"Me": GOOD})
    settle(database)
    board = storage.boards.of_week(MONDAY, None)
    assert totals(board) == {"Me": (1, 75, 1)}
    assert [(each.level, each.after, each.score) for each in board.yardsticks] == [
        (Level.HARD, 0, Total(100, 1)),
        (Level.MEDIUM, 1, Total(75, 1)),
        (Level.EASY, 1, Total(25, 1)),
    ]


def test_a_hidden_player_leaves_every_board_and_can_come_back(database, storage):
    troll, _ = store_results(database, MONDAY, {"Troll": GREAT, "Al": GOOD})
    settle(database)
    for _ in range(2):
        write(database, ledger.set_hidden, troll.id, True)
    write(database, ledger.enter, troll.id, TUESDAY, GREAT)
    assert "Troll" not in totals(storage.boards.of_all_time(None))
    settle(database)
    assert totals(storage.boards.of_all_time(None)) == {"Al": (1, 100, 1)}
    assert [storage.boards.of_day(day, troll.id).players for day in (MONDAY, TUESDAY)] == [1, 0]
    write(database, ledger.set_hidden, troll.id, False)
    settle(database)
    assert totals(storage.boards.of_all_time(None)) == {"Troll": (1, 200, 2), "Al": (2, 50, 1)}


def test_standings_match_a_recount_after_any_history_of_changes(database, storage, monkeypatch):
    monkeypatch.setattr(ledger, "BATCH", 3)
    rng, results, hidden = Random(0), {}, set()
    members = [enrol(database, f"P{number}") for number in range(16)]
    for _ in range(120):
        member, day, roll = rng.choice(members), rng.choice((SUNDAY, MONDAY, TUESDAY)), rng.random()
        if roll < 0.5:
            result = DailyResult(5, rng.randrange(5), 4, 27)
            results.setdefault((member, day), result.merit)
            write(database, ledger.enter, member.id, day, result)
        elif roll < 0.6:
            hidden ^= {member}
            write(database, ledger.set_hidden, member.id, member in hidden)
        elif roll < 0.63:
            members.remove(member)
            storage.personal.delete(member.id)
        else:
            ledger.settle_some(database)
    settle(database)

    listed = {key: merit for key, merit in results.items() if key[0] in set(members) - hidden}
    points, days = Counter(), Counter()
    for (member, day), merit in listed.items():
        field = [other for (_, other_day), other in listed.items() if other_day == day]
        points[member.name] += 100 - 100 * sum(other > merit for other in field) // len(field)
        days[member.name] += 1
    ahead = {name: sum(other > total for other in points.values()) for name, total in points.items()}
    board = storage.boards.of_all_time(None)
    assert totals(board) == {name: (ahead[name] + 1, points[name], days[name]) for name in points}
    assert board.players == len(points) > 5


def test_simultaneous_finishes_are_each_counted_once(database, storage):
    table = daily_table(MONDAY)
    members = [enrol(database, f"P{number}") for number in range(8)]
    games = [start_game(database, table, member) for member in members]

    def finish(game):
        try:
            storage.tables.save(game)
        except VersionConflict:
            return False
        finally:
            settle(database)
        return True

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(finish, [game for game in games for _ in range(2)])) == len(games)
    day = storage.boards.of_day(MONDAY, None)
    assert (day.players, {entry.rank for entry in day.entries}) == (8, {1})
    assert totals(storage.boards.of_all_time(None)) == {each.name: (1, 100, 1) for each in members}
    spreads = storage.dailies.field(MONDAY, None).spreads
    assert [spreads[hand.number][hand.tally.tricks.ns] for hand in table.finished] == [8] * len(
        table.finished
    )


def test_a_result_is_lost_or_kept_together_with_its_last_card(database, storage, monkeypatch):
    member = enrol(database)
    game = start_game(database, daily_table(MONDAY), member)

    def cut_off(*_):
        raise OSError("the power has gone")

    monkeypatch.setattr(ledger, "unsettle", cut_off)
    with pytest.raises(OSError):
        storage.tables.save(game)
    assert storage.tables.load(game.after.id) == game.before
    assert storage.boards.of_day(MONDAY, None).players == 0
    assert storage.statistics.record(member.id) == ([], [], None)
