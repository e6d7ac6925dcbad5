from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.tables import new_table, played_until
from whist import Card, Rules, Seat
from whist.club import events, seating
from whist.club.setup import Mode, Setup
from whist.club.sitting import Sitter
from whist.club.table import Status
from whist.players import Level
from whist.store import games, logs, players
from whist.store.notation import read_event, write_event
from whist.store.schema import metadata

NOW = 1_800_000_000.0
DAY = 24 * 60 * 60


def stored(database, table=None, mode=Mode.SOLO):
    with database.write() as connection:
        sitter = Sitter(*players.enrol(connection, "Zoë 李", NOW), NOW, NOW + 15)
        sitting = seating.open_table(Setup(mode), sitter, Seat.SOUTH, NOW)
        sitting = replace(sitting, table=table or sitting.table)
        logs.create(connection, sitting)
    return sitting


def loaded(database, game_id, memory=None):
    with database.read() as connection:
        return (memory or logs.Logs()).load(connection, game_id)


def with_a_card(sitting, choice=0):
    table = sitting.table
    return sitting.record(
        events.Played(table.turn, table.game.hand.legal_cards[choice], events.By.CPU), now=NOW
    )


def test_the_migrations_build_the_schema(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_kind_of_event_survives_its_notation():
    setup = Setup(Mode.DAILY, Rules(9, "capped", "off"), Level.HARD, Level.EASY, True, date(2030, 1, 2), True)
    examples = [
        events.Arranged(setup),
        events.Dealt(played_until(new_table(), lambda table: len(table.game.hand.plays) == 5).game.hand),
        events.Played(Seat.EAST, Card.parse("HT"), events.By.TIMEOUT),
        events.Moved(Seat.SOUTH, Seat.WEST),
        *(kind(Seat.NORTH) for kind in (events.Seated, events.Vacated, events.Claimed, events.Ready)),
        events.Undone(),
        events.Hinted(),
    ]
    assert set(map(type, examples)) == set(get_args(events.Event))
    assert [read_event(write_event(event)) for event in examples] == examples


def test_a_whole_game_comes_back_as_it_was_stored(database):
    sitting = stored(database, played_until(new_table(), lambda table: table.status is Status.GAME_OVER))
    assert loaded(database, sitting.id) == sitting
    assert loaded(database, "nothing") is None


def test_a_process_catches_up_with_what_another_wrote(database):
    before, memory = stored(database, new_table()), logs.Logs()
    loaded(database, before.id, memory)
    after = with_a_card(with_a_card(before))
    with database.write() as connection:
        logs.save(connection, before, after)
    assert loaded(database, before.id, memory) == after


def test_of_many_writers_of_one_version_exactly_one_wins(database):
    before = stored(database, new_table())

    def write(choice):
        try:
            with database.write() as connection:
                logs.save(connection, before, after := with_a_card(before, choice))
        except logs.Overtaken:
            return None
        return after

    with ThreadPoolExecutor(8) as writers:
        assert list(filter(None, writers.map(write, range(8)))) == [loaded(database, before.id)]


def test_a_failed_transaction_leaves_nothing(database):
    before = stored(database, new_table())
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        logs.save(connection, before, with_a_card(before))
        raise ZeroDivisionError
    assert loaded(database, before.id) == before


def test_the_database_knows_which_tables_are_owed_a_cpu_card(database):
    owed = stored(database, played_until(new_table(), lambda table: table.turn == "W"))
    stored(database, played_until(new_table(), lambda table: table.turn == "S"))
    with database.read() as connection:
        assert games.owed_a_card(connection, since_before=NOW + 1) == [owed.id]
        assert games.owed_a_card(connection, since_before=NOW - 1) == []


def test_only_abandoned_tables_that_never_started_expire(database):
    abandoned, attended = stored(database, mode=Mode.FRIENDS), stored(database, mode=Mode.FRIENDS)
    started, solo = (
        stored(database, new_table(mode=Mode.FRIENDS), Mode.FRIENDS),
        stored(database, new_table()),
    )
    with database.write() as connection:
        visitor = replace(attended.sitters[Seat.SOUTH], present_until=NOW + 2 * DAY)
        games.note_presence(connection, attended.id, visitor, is_news=False)
        assert games.expire(connection, NOW + DAY / 2) == 0
        assert games.expire(connection, NOW + 2 * DAY) == 1
    assert [each.id for each in (abandoned, attended, started) if not loaded(database, each.id)] == [
        abandoned.id
    ]
    with database.write() as connection:
        games.expire(connection, NOW + 31 * DAY)
    assert loaded(database, started.id) == replace(started, code=None)
    assert loaded(database, solo.id) == solo
