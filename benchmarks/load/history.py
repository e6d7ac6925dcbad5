"""Fills a database with finished games, their players and their statistics."""

import time
from contextlib import closing
from dataclasses import replace

from tests.tables import new_table, played_until
from whist import Seat
from whist.club import seating
from whist.club.sitting import Sitter
from whist.club.table import Status
from whist.store import logs, players
from whist.store.opening import open_database

GAMES_EACH = 10


def add_games(database_url, count):
    tables = [
        played_until(new_table(seed), lambda t: t.status is Status.GAME_OVER, seed) for seed in range(20)
    ]
    now = time.time()
    with closing(open_database(database_url)) as database:
        for number in range(count // GAMES_EACH):
            with database.write() as connection:
                member = players.enrol(connection, f"Player {number}", now)
                players.issue_credential(connection, member.id, now)
                for table in tables[number % 2 :: 2]:
                    blank = seating.open_table(table.setup, Sitter(*member, now, now), Seat.SOUTH, now)
                    logs.create(connection, blank)
                    logs.save(connection, blank, replace(blank, table=table))
