"""How long does a board, with your own rank, take to come back from a server with a million results?

The results are made up and loaded in bulk, already settled. Every rank that comes back is checked
against a recount. Then more results are entered by the server's own path, to time that too.
"""

import argparse
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx2

from tests.dailies import enrol, result_of
from tests.serving import running_server
from whist.club.daily.deals import MOST_HANDS
from whist.club.daily.ranking import ALL_TIME, day_board, placing_points, week_board
from whist.service.ports import Randomness
from whist.store.daily import ledger
from whist.store.members.members import SqlMembers
from whist.store.opening import open_database

EARLIER_DAYS = 250
REQUESTS = 100


def made_up_results(rng, count):
    """One day's field: everyone has the same deals, and takes a trick or so more or less from each."""
    deals = [rng.gauss(6.5, 1) for _ in range(MOST_HANDS)]
    games = ([min(13, max(0, round(rng.gauss(deal, 0.9)))) for deal in deals] for _ in range(count // 20 + 1))
    kinds = [(result.merit, astuple(result)[:4]) for result in map(result_of, games)]
    return rng.choices(kinds, k=count)


def attendance(rng, people, count, keenness):
    """Who plays on an earlier day. A few come every day, and most seldom."""
    chosen = set()
    while len(chosen) < count:
        chosen.update(rng.choices(people, cum_weights=keenness, k=count - len(chosen)))
    return chosen


def load(connection, table, columns, rows):
    if connection.dialect.name == "sqlite":
        marks = ",".join("?" * len(columns.split(",")))
        connection.exec_driver_sql(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
        return
    with connection.connection.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def fill(database, today, total, todays):
    """Store the results, and return each board's scores by player."""
    rng, people = Random(0), range(1, 4 * todays + 1)
    keenness = list(accumulate(1 / (person + 200) for person in people))
    scores, days, results = defaultdict(Counter), defaultdict(Counter), []
    for ago in range(EARLIER_DAYS + 1):
        day, count = today - timedelta(ago), (total - todays) // EARLIER_DAYS
        field = attendance(rng, people, count, keenness) if ago else rng.sample(people, todays)
        made_up = made_up_results(rng, len(field))
        points = placing_points(Counter(merit for merit, _ in made_up))
        name, longer = day_board(day), (week_board(day), ALL_TIME)
        for person, (merit, result) in zip(field, made_up, strict=True):
            results.append((person, name, True, merit, points[merit], *result))
            scores[name][person] = merit
            for board in longer:
                scores[board][person] += points[merit]
                days[board][person] += 1
    standings = [
        (who, board, scores[board][who], count) for board in days for who, count in days[board].items()
    ]
    counts = [(board, *count) for board in scores for count in Counter(scores[board].values()).items()]
    with database.write() as connection:
        load(connection, "players", "name, created_at", [(f"Player {person}", 0) for person in people])
        columns = "player_id, day, listed, merit, points, points_for, points_against, hands, tricks"
        load(connection, "daily_results", columns, sorted(results))
        load(connection, "standings", "player_id, board, points, days", sorted(standings))
        load(connection, "board_scores", "board, score, players", counts)
    print(f"{len(results):,} results, {todays:,} of them today's, from {len(scores[ALL_TIME]):,} players")
    return scores


def spread(seconds):
    times = [each * 1000 for each in seconds]
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):5.1f} ms, p95 {p95:5.1f} ms, slowest {max(times):5.1f} ms"


def time_board(http, database, path, scores):
    """Ask as players from the top of the board to the bottom."""
    cookie_name = next(iter(http.cookies))
    in_order, seconds = sorted(scores, key=scores.get), []
    for person in in_order[:: len(in_order) // REQUESTS + 1]:
        SqlMembers(database).sign_in(person, secret := Randomness().token(8), 0)
        cookie = f"{cookie_name}={secret}"
        started = time.perf_counter()
        board = http.get(f"/api/leaderboards/{path}", headers={"Cookie": cookie}).json()
        seconds.append(time.perf_counter() - started)
        assert board["you"]["rank"] == 1 + sum(score > scores[person] for score in scores.values())
    return f"{len(scores):7,} players: {spread(seconds)}"


def time_finishes(database, today):
    rng, entering, settling = Random(1), [], []
    for _ in range(50):
        member, result = enrol(database), result_of([rng.randint(4, 9) for _ in range(MOST_HANDS)])
        started = time.perf_counter()
        with database.write() as connection:
            ledger.enter(connection, member.id, today, result)
        entering.append(time.perf_counter() - started)
        while (started := time.perf_counter()) and ledger.settle_some(database):
            settling.append(time.perf_counter() - started)
    print(f"Entering a result: {spread(entering)}")
    print(f"Settling, {len(settling) / len(entering):.1f} batches a result: {spread(settling)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000, help="a twentieth of them are today's")
    parser.add_argument("--postgresql", action="store_true", help="use a temporary PostgreSQL, not SQLite")
    options, today = parser.parse_args(), datetime.now(UTC).date()
    with ExitStack() as stack:
        url = f"sqlite:///{stack.enter_context(TemporaryDirectory())}/whist.db"
        if options.postgresql:
            from tests.postgresql import running_postgresql

            url = stack.enter_context(running_postgresql()).new_database()
        database = stack.enter_context(closing(open_database(url)))
        scores = fill(database, today, options.results, options.results // 20)
        earlier = today - timedelta(100)
        boards = {
            "Today": ("daily", day_board(today)),
            "An earlier day": (f"daily?day={earlier}", day_board(earlier)),
            "This week": ("weekly", week_board(today)),
            "All time": ("all-time", ALL_TIME),
        }
        with running_server(url) as server, httpx2.Client(base_url=server.url, trust_env=False) as http:
            http.get("/api/me")
            for title, (path, board) in boards.items():
                print(f"{title:15}{time_board(http, database, path, scores[board])}")
        time_finishes(database, today)


if __name__ == "__main__":
    main()
