"""Cards a second, flat out, beside a bare route. The two take turns, so that both meet the same machine."""

import asyncio
import sys
from functools import partial
from statistics import mean
from time import perf_counter

import uvloop

from benchmarks.load.players import Connection, Player
from tests.serving import UNSEEDED, running_server

CLIENTS = 32
TURN_SECONDS = 2
BARE = [sys.executable, "-m", "benchmarks.load.bare"]


def peak(new_database, seconds):
    with (
        running_server(new_database(), command=BARE) as bare,
        running_server(new_database(), command=UNSEEDED) as club,
    ):
        rows, cards = uvloop.run(_take_turns(bare, club, seconds))
    print(f"peak: {cards:,.0f} players' cards a second, each with three of Medium's in reply")
    print(f"  the bare route: {rows:,.0f} rows a second; players' cards alone are {cards / rows:.2f} of that")


async def _take_turns(bare, club, seconds):
    players = [Player(club.port, number, "medium") for number in range(CLIENTS)]
    for player in players:
        await player.new_game()
    cards = [partial(_card, player) for player in players]
    rows = [partial(Connection(bare.port, number).post, "/rows", {"card": "SA"}) for number in range(CLIENTS)]
    turns = range(max(1, int(seconds / TURN_SECONDS / 2)))
    rates = [(await _flat_out(rows), await _flat_out(cards)) for _ in turns]
    return map(mean, zip(*rates, strict=True))


async def _card(player):
    while not await player.play_a_card():
        await player.new_game()


async def _flat_out(steps):
    """How many steps a second these clients make, each starting its next as soon as it has an answer."""
    started = perf_counter()

    async def repeat(step):
        count = 0
        while perf_counter() < started + TURN_SECONDS:
            await step()
            count += 1
        return count

    return sum(await asyncio.gather(*map(repeat, steps))) / (perf_counter() - started)
