"""The parts of one server process, wired together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Event, Thread

from anyio.to_thread import current_default_thread_limiter

from whist.server.http.identity import Door
from whist.server.http.limits import Limits
from whist.server.jobs.background import Background
from whist.server.jobs.chores import Chores
from whist.server.jobs.news import News
from whist.server.jobs.thinking import WorkerThinking
from whist.server.live.feed import Sockets
from whist.server.live.hub import Hub
from whist.server.settings import Settings
from whist.server.threads import Threads
from whist.service.club import Club, HouseRules
from whist.service.competition.drives import Drives
from whist.service.competition.rounds import Rounds
from whist.service.daily.boards import Boards
from whist.service.daily.yardsticks import Yardsticks
from whist.service.members.accounts import Accounts
from whist.service.members.circles import Circles
from whist.service.past.carrying import Carrying
from whist.service.past.links import Links
from whist.service.play.friends import Friends
from whist.service.ports import Chance, Clock
from whist.store.constants import random_constant
from whist.store.database import CONNECTIONS, Database
from whist.store.sql import SqlStorage
from whist.store.tables import wakeups

_log = logging.getLogger(__name__)


class Host:
    def __init__(self, settings: Settings, database: Database, clock: Clock, chance: Chance) -> None:
        self.database, self.storage = database, (storage := SqlStorage(database))
        self.background, self.hub, self.threads = Background(), Hub(), Threads(database)
        self.thinking = WorkerThinking(settings.thinking_processes)
        self.news = News(self.hub, self.background, self.threads, lambda moment: club.hard_turns.play(moment))

        given = settings.daily_secret
        secret = given.get_secret_value() if given else random_constant(database, "daily_secret", 32)
        house = HouseRules(secret, settings.daily_zone, settings.patience)
        self.club = club = Club(house, storage.ports, self.thinking, self.news, clock, chance)
        self.friends = Friends(club.tables)
        self.drives = Drives(Rounds(storage.drives, club.tables))
        self.circles = Circles(storage.circles, club.days)
        self.boards = Boards(storage.boards, club.days)
        self.links = Links(storage.links, storage.members, club.tables, club.days)
        self.carrying = Carrying(club.tables)
        self.accounts = Accounts(storage.members, storage.personal, club.tables)

        # Cookies ignore ports, so two clubs on one machine would otherwise overwrite each other's.
        cookie_name = f"whist_{random_constant(database, 'club', 4)}"
        self.door = Door(settings, cookie_name, self.accounts, Limits(settings.limit_scale))
        self.sockets = Sockets(self.hub, club.tables, self.friends, self.threads)
        yardsticks = Yardsticks(club.days, self.thinking.yardstick_card)
        self._chores = Chores(storage, club.tables, yardsticks, self.hub, self.news, self.threads)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = CONNECTIONS
        self.news.begin()
        self._chores.begin(self.background)
        stop = Event()
        if not self.database.is_sqlite:
            Thread(target=wakeups.listen, args=(self.database, self.news.hear, stop), daemon=True).start()
        _log.info("serving")
        try:
            yield
        finally:
            stop.set()
            self.thinking.close()
            await self.background.stop()
            self.database.close()
            _log.info("stopped")
