"""Which thread a call runs in, so that a slow one holds up no other."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier, Event, current_thread, main_thread

import pytest

from whist.server.threads import Threads
from whist.store.database import CONNECTIONS
from whist.store.opening import open_database, sqlite_address


@pytest.mark.parametrize("is_disk_slow", [False, True])
def test_a_slow_disk_keeps_calls_off_the_event_loop(tmp_path, is_disk_slow):
    with closing(open_database(sqlite_address(tmp_path / "whist.db"))) as database:
        database.is_disk_slow = is_disk_slow
        thread = asyncio.run(Threads(database).run_inline_if_free(current_thread))
    assert (thread is main_thread()) != is_disk_slow


def test_calls_keep_off_the_event_loop_for_just_as_long_as_another_process_has_the_lock(tmp_path):
    is_retried = Event()

    def write():
        if current_thread() is not main_thread():
            is_retried.set()
        with database.write():
            return current_thread()

    async def threads_used(threads, other_process):
        other_process.execute("BEGIN IMMEDIATE")
        blocked = asyncio.create_task(threads.run_inline_if_free(write))
        await asyncio.to_thread(is_retried.wait, 30)
        meanwhile = await threads.run_inline_if_free(current_thread)
        other_process.rollback()
        return await blocked, meanwhile, await threads.run_inline_if_free(write)

    file = tmp_path / "whist.db"
    with closing(open_database(sqlite_address(file))) as database, closing(sqlite3.connect(file)) as other:
        used = asyncio.run(threads_used(Threads(database), other))
    assert [thread is main_thread() for thread in used] == [False, False, True]


def test_puzzle_answers_that_wait_for_a_worker_do_not_use_up_the_databases_threads(club, player, monkeypatch):
    all_waiting = Barrier(CONNECTIONS + 1, timeout=30)

    def when_all_are_waiting(*_):
        all_waiting.wait()
        return ()

    monkeypatch.setattr(club.services.executor, "run", when_all_are_waiting)
    player.ok("GET", "/api/me")
    path = f"/api/puzzles/{player.ok('GET', '/api/puzzles/next')['id']}"
    answer = {"card": player.ok("GET", path)["view"]["legal"][0]}
    with ThreadPoolExecutor(all_waiting.parties) as pool:
        sent = [
            pool.submit(player.request, "POST", f"{path}/answer", answer) for _ in range(all_waiting.parties)
        ]
    assert {each.result().status_code for each in sent} == {200}
