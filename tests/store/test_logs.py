from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from tests.dailies import enrol
from tests.tables import new_table, played_until, seated_table
from whist import Card, Rules, Seat
from whist.club.changes import Change
from whist.club.tables import events
from whist.club.tables.notation import read_event, write_event
from whist.club.tables.setup import Mode, Origin, Setup
from whist.club.tables.state import Status, Table
from whist.players import Level
from whist.service.storage import VersionConflict
from whist.store.schema import metadata
from whist.store.sql import SqlStorage
from whist.store.tables import logs

NOW = 1_800_000_000.0
DAY = 24 * 60 * 60


def stored(database, table=None, mode=Mode.SOLO):
    table = table or Table.replay([events.Arranged(Setup(mode)), events.Seated(Seat.SOUTH)])
    seated = seated_table(table, enrol(database, "Zoë 李"), now=NOW)
    SqlStorage(database).tables.create(seated)
    return seated


def loaded(database, table_id):
    return SqlStorage(database).tables.load(table_id)


def with_a_card(seated, choice=0):
    table = seated.table
    return seated.record(
        events.Played(table.turn, table.game.hand.legal_cards[choice], events.By.CPU), now=NOW
    )


def test_the_migrations_build_the_schema(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_kind_of_event_survives_its_notation():
    setup = Setup(Mode.DAILY, Rules(9, "capped", "off"), Level.HARD, Level.EASY, True, date(2030, 1, 2), True)
    examples = [
        events.Arranged(setup),
        events.Arranged(Setup(Mode.PRACTICE, origin=Origin.LINK, seed=7, script=(Card.parse("C2"),))),
        events.Dealt(played_until(new_table(), lambda table: len(table.game.hand.plays) == 5).game.hand),
        events.Played(Seat.EAST, Card.parse("HT"), events.By.TIMEOUT),
        events.Moved(Seat.SOUTH, Seat.WEST),
        *(
            kind(Seat.NORTH)
            for kind in (events.Seated, events.Vacated, events.Claimed, events.Ready, events.Unready)
        ),
        events.Undone(),
        events.Hinted(),
        events.Said(Seat.SOUTH, events.Phrase.THANKS),
        events.Visited(),
    ]
    assert set(map(type, examples)) == set(get_args(events.Event))
    assert [read_event(write_event(event)) for event in examples] == examples


def test_a_whole_game_comes_back_as_it_was_stored(database):
    seated = stored(database, played_until(new_table(), lambda table: table.status is Status.GAME_OVER))
    assert loaded(database, seated.id) == seated
    assert loaded(database, seated.id).sealed is False
    assert loaded(database, "nothing") is None


def test_a_process_catches_up_with_what_another_wrote(database, storage):
    before = stored(database, new_table())
    storage.tables.load(before.id)
    SqlStorage(database).tables.save(Change(before, after := with_a_card(with_a_card(before))))
    assert storage.tables.load(before.id) == after


def test_of_many_writers_of_one_version_exactly_one_wins(database, storage):
    before = stored(database, new_table())

    def write(choice):
        try:
            storage.tables.save(Change(before, after := with_a_card(before, choice)))
        except VersionConflict:
            return None
        return after

    with ThreadPoolExecutor(8) as writers:
        assert list(filter(None, writers.map(write, range(8)))) == [loaded(database, before.id)]


def test_a_failed_transaction_leaves_nothing(database):
    before = stored(database, new_table())
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        logs.append(connection, Change(before, with_a_card(before)))
        raise ZeroDivisionError
    assert loaded(database, before.id) == before


def test_a_card_for_a_table_with_a_deleted_player_in_it_is_refused_whole(database, storage):
    before = stored(database, new_table())
    after = with_a_card(before).with_occupant(
        Seat.SOUTH, replace(before.occupants[Seat.SOUTH], player_id=999)
    )
    with pytest.raises(IntegrityError):
        storage.tables.save(Change(before, after))
    assert loaded(database, before.id) == before


def test_the_database_knows_which_tables_are_owed_a_cpu_card(database, storage):
    owed = stored(database, played_until(new_table(), lambda table: table.turn == "W"))
    stored(database, played_until(new_table(), lambda table: table.turn == "S"))
    assert storage.tables.owed_a_card(since_before=NOW + 1) == [owed.id]
    assert storage.tables.owed_a_card(since_before=NOW - 1) == []


def test_only_abandoned_tables_that_never_started_expire(database, storage):
    abandoned, attended = stored(database, mode=Mode.FRIENDS), stored(database, mode=Mode.FRIENDS)
    started, solo = (
        stored(database, new_table(mode=Mode.FRIENDS)),
        stored(database, new_table()),
    )
    visitor = replace(attended.occupants[Seat.SOUTH], present_until=NOW + 2 * DAY)
    storage.tables.save_heartbeat(attended.id, visitor, notify=False)
    assert storage.tables.expire(NOW + DAY / 2) == 0
    assert storage.tables.expire(NOW + 2 * DAY) == 1
    assert [each.id for each in (abandoned, attended, started) if not loaded(database, each.id)] == [
        abandoned.id
    ]
    storage.tables.expire(NOW + 31 * DAY)
    assert loaded(database, started.id) == replace(started, code=None)
    assert loaded(database, solo.id) == solo


def test_reviews_expire(storage):
    storage.reviews.keep("old", 1, "[]", NOW)
    storage.reviews.keep("new", 1, "[]", NOW + 30 * DAY)
    storage.reviews.expire(NOW + 91 * DAY)
    assert [storage.reviews.findings(subject) for subject in ("old", "new")] == [None, "[]"]
