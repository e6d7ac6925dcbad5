"""Load on loopback, with real sockets. The generator shares the machine with the server."""

import argparse
import asyncio
import gc
import re
from contextlib import ExitStack
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop

from benchmarks.load.history import add_games
from benchmarks.load.peak import peak
from benchmarks.load.players import Player
from tests.clients import client_of
from tests.serving import UNSEEDED, running_server
from whist.server.launch import allow_many_sockets

CARD_SECONDS = 5
ARRIVAL_SECONDS = 15


async def steady(server, level, games, seconds):
    """Each game has a socket, and plays a card every five seconds."""
    begin = perf_counter() + ARRIVAL_SECONDS + CARD_SECONDS
    end, rng = begin + seconds, Random(0)
    players = [Player(server.port, number, level) for number in range(games)]
    delays = []

    async def sit(player):
        due = perf_counter() + rng.uniform(0, ARRIVAL_SECONDS)
        await asyncio.sleep(due - perf_counter())
        while due < end:
            await player.new_game()
            async with player.watching():
                while due < end and await player.play_a_card():
                    due += CARD_SECONDS
                    await asyncio.sleep(due - perf_counter())
                    delays.append((perf_counter(), max(0, perf_counter() - due)))
        player.connection.close()

    seated = asyncio.gather(*map(sit, players), return_exceptions=True)
    await asyncio.sleep(end - perf_counter())
    megabytes = _megabytes(server)
    errors = [repr(outcome) for outcome in await seated if outcome]
    print(f"{games:,} {level} games: {len(errors)} errors {errors[:1] or ''}, {megabytes:.0f} MB")
    _report("request to acknowledgement", (each for p in players for each in p.acknowledgements), begin)
    # A player who is kept waiting sends no card meanwhile, so acknowledgements alone can hide a backlog.
    _report("behind the timetable", delays, begin)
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
    # The generator's own pauses would be counted as the server's.
    gc.disable()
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
            peak(new_database, asked.seconds)
        else:
            server = running.enter_context(
                running_server(new_database(), {"WHIST_WORKERS": str(asked.workers)}, command=UNSEEDED)
            )
            games = asked.games or (1000 if asked.scenario == "medium" else 100)
            uvloop.run(steady(server, asked.scenario, games, asked.seconds))


if __name__ == "__main__":
    main()
