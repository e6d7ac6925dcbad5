"""Load on loopback, with real sockets. The generator shares the machine with the server."""

import argparse
import asyncio
import re
import sys
from contextlib import ExitStack, suppress
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop

from benchmarks.load.history import add_games
from benchmarks.load.players import Connection, Player
from tests.clients import client_of
from tests.serving import UNSEEDED, running_server
from whist.server.launch import allow_many_sockets

CARD_SECONDS = 5
ARRIVAL_SECONDS = 15
PEAK_PLAYERS = 32


async def steady(server, level, games, seconds):
    """Each game has a socket, and plays a card every five seconds."""
    begin = perf_counter() + ARRIVAL_SECONDS + CARD_SECONDS
    end, rng = begin + seconds, Random(0)
    players = [Player(server.port, number, level) for number in range(games)]

    async def sit(player):
        due = perf_counter() + rng.uniform(0, ARRIVAL_SECONDS)
        await asyncio.sleep(due - perf_counter())
        while due < end:
            await player.new_game()
            async with player.watching():
                while due < end and await player.play_a_card():
                    due += CARD_SECONDS
                    await asyncio.sleep(due - perf_counter())
        player.connection.close()

    sitting = asyncio.gather(*map(sit, players), return_exceptions=True)
    await asyncio.sleep(end - perf_counter())
    megabytes = _megabytes(server)
    errors = [repr(outcome) for outcome in await sitting if outcome]
    print(f"{games:,} {level} games: {len(errors)} errors {errors[:1] or ''}, {megabytes:.0f} MB")
    _report("request to acknowledgement", (each for p in players for each in p.acknowledgements), begin)
    if level == "hard":
        _report("each CPU card", (each for p in players for each in p.cpu_cards), begin)
        text = client_of(server).request("GET", "/metrics").text
        efforts = {e: float(n) for e, n in re.findall(r'whist_hard_cards_total\{effort="(.+)"\} (.+)', text)}
        print(
            "  share of the search:",
            ", ".join(f"{e}: {n / sum(efforts.values()):.0%}" for e, n in efforts.items()),
        )


def _report(what, timings, begin):
    times = [seconds * 1000 for when, seconds in timings if when >= begin]
    p99, count = quantiles(times, n=100)[98], len(times)
    print(f"  {what}: median {median(times):.1f} ms, p99 {p99:.1f} ms, worst {max(times):.0f} ms ({count:,})")


def _megabytes(server):
    parent = psutil.Process(server.process.pid)
    return sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True))) / 1e6


async def flat_out(steps, seconds):
    """How many steps a second these clients make, each starting its next as soon as it has an answer."""
    count = 0

    async def repeat(step):
        nonlocal count
        while True:
            await step()
            count += 1

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await asyncio.gather(*map(repeat, steps))
    return count / seconds


async def peak_cards(server, seconds):
    players = [Player(server.port, number, "medium") for number in range(PEAK_PLAYERS)]
    for player in players:
        await player.new_game()

    async def card(player):
        while not await player.play_a_card():
            await player.new_game()

    return await flat_out([lambda player=player: card(player) for player in players], seconds)


async def peak_rows(server, seconds):
    connections = [Connection(server.port, number) for number in range(PEAK_PLAYERS)]
    return await flat_out(
        [lambda each=each: each.post("/rows", {"card": "SA"}) for each in connections], seconds
    )


def peak(new_database, seconds):
    with running_server(new_database(), command=[sys.executable, "-m", "benchmarks.load.bare"]) as server:
        rows = uvloop.run(peak_rows(server, seconds))
    with running_server(new_database(), command=UNSEEDED) as server:
        cards = uvloop.run(peak_cards(server, seconds))
    print(f"peak: {cards:,.0f} players' cards a second, each with three of Medium's in reply")
    print(f"  the bare route: {rows:,.0f} rows a second; players' cards alone are {cards / rows:.2f} of that")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", choices=["medium", "hard", "peak"])
    parser.add_argument("--games", type=int, help="by default 1,000 of Medium or 100 of Hard")
    parser.add_argument(
        "--seconds", type=float, default=70, help="the default takes every game past the end of a hand"
    )
    parser.add_argument("--history", type=int, default=0, help="finished games to store first")
    parser.add_argument("--workers", type=int, default=1, help="server processes, for the steady games")
    parser.add_argument("--postgresql", action="store_true")
    asked = parser.parse_args()
    allow_many_sockets()
    with ExitStack() as running:

        def new_database():
            if asked.postgresql:
                from tests.postgresql import running_postgresql

                url = running.enter_context(running_postgresql(durable=True)).new_database()
            else:
                url = f"sqlite:///{running.enter_context(TemporaryDirectory())}/whist.db"
            add_games(url, asked.history)
            return url

        if asked.scenario == "peak":
            peak(new_database, asked.seconds / 3)
        else:
            server = running.enter_context(
                running_server(new_database(), {"WHIST_WORKERS": str(asked.workers)}, command=UNSEEDED)
            )
            games = asked.games or (1000 if asked.scenario == "medium" else 100)
            uvloop.run(steady(server, asked.scenario, games, asked.seconds))


if __name__ == "__main__":
    main()
