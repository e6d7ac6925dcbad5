"""Tables at chosen positions, and a way to put one in a server's database."""

import time
from contextlib import closing
from random import Random

from whist import Rules, Seat
from whist.club.tables.dealing import shuffled_hand
from whist.club.tables.events import Arranged, By, Dealt, Played, Ready, Seated
from whist.club.tables.seated_table import SeatedPlayer, SeatedTable
from whist.club.tables.setup import Mode, Setup
from whist.club.tables.state import Status, Table
from whist.players import Level
from whist.service.ports import Randomness
from whist.store.opening import open_database
from whist.store.sql import SqlStorage

_MEDIUM = Level.MEDIUM.player()


def new_table(seed=0, mode=Mode.SOLO, people="S", hand=None, rules=None, **options):
    """A table with its first hand dealt: `hand`, or one from the seed."""
    table = Table.replay(
        [Arranged(Setup(mode, rules or Rules(), seed=0, **options)), *(Seated(Seat(s)) for s in people)]
    )
    return table.record(Dealt(hand or shuffled_hand(table, Random(seed))))


def played_until(table, reached, seed=0):
    """The table once `reached(table)`, with Medium choosing every card. None if the game ends first."""
    rng = Random(f"later hands {seed}")
    while not reached(table):
        if table.status is Status.GAME_OVER:
            return None
        if table.status is Status.HAND_OVER:
            table = table.record(*map(Ready, table.people), Dealt(shuffled_hand(table, rng)))
        else:
            by = By.PERSON if table.turn in table.people else By.CPU
            table = table.record(Played(table.turn, _MEDIUM.choose(table.view(table.turn)), by))
    return table


def table_where(reached, **options):
    """The first position, in the games of seed 0, 1, 2…, where a person is to act and `reached(table)`."""

    def found(table):
        return table.turn in (None, *table.people) and reached(table)

    for seed in range(500):
        if table := played_until(new_table(seed, **options), found, seed):
            return table
    raise AssertionError("no game reached that position")


def seated_table(table, *members, now=0):
    """`table` under a new id, with these players in its people's seats."""
    seated = zip(table.people, members, strict=True)
    occupants = {seat: SeatedPlayer(member.id, member.name, now, now + 15) for seat, member in seated}
    return SeatedTable(
        Randomness().token(10),
        table,
        occupants,
        now,
        Randomness().code(6) if table.format.multiplayer else None,
    )


def store_table(database_url, table, *cookies, now=None):
    """Store `table` with the players of these cookie values in its people's seats, and return its id."""
    with closing(open_database(database_url)) as database:
        storage = SqlStorage(database)
        seated = seated_table(table, *map(storage.members.with_secret, cookies), now=now or time.time())
        storage.tables.create(seated)
    return seated.id
