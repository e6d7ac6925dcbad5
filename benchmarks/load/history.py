"""Fills a database with finished games, their players and their statistics."""

import time
from contextlib import closing
from dataclasses import replace

from tests.dailies import enrol
from tests.tables import new_table, played_until, seated_table
from whist.club.changes import Change
from whist.club.tables.state import Status
from whist.store.opening import open_database
from whist.store.sql import SqlStorage

GAMES_EACH = 10


def add_games(database_url, count):
    tables = [
        played_until(new_table(seed), lambda t: t.status is Status.GAME_OVER, seed) for seed in range(20)
    ]
    now = time.time()
    with closing(open_database(database_url)) as database:
        store = SqlStorage(database).tables
        for number in range(count // GAMES_EACH):
            member = enrol(database, f"Player {number}")
            for table in tables[number % 2 :: 2]:
                store.create(blank := seated_table(table.replay(table.log[:2]), member, now=now))
                store.save(Change(blank, replace(blank, table=table)))
