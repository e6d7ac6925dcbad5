"""A club on a server: the shared services, those that need a server, and the process's background work."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from threading import Event, Thread

from anyio.to_thread import current_default_thread_limiter

from whist.club.members.member import Member
from whist.server.http.identity import Authentication
from whist.server.http.limits import Limits
from whist.server.jobs.background import Background
from whist.server.jobs.executor import PoolExecutor
from whist.server.jobs.notifier import ServerNotifier
from whist.server.jobs.periodic import PeriodicTasks
from whist.server.live.feeds import Feeds
from whist.server.live.subscriptions import Subscriptions
from whist.server.live.table_socket import Sockets
from whist.server.settings import Settings
from whist.server.threads import Threads
from whist.service.circles import Circles
from whist.service.club import Club, ClubSettings
from whist.service.daily.boards import Leaderboards
from whist.service.daily.yardsticks import Yardsticks
from whist.service.drives.drives import Drives
from whist.service.drives.real_cards import RealCards
from whist.service.drives.rounds import Rounds
from whist.service.history.links import Links
from whist.service.members.accounts import Accounts
from whist.service.members.owner import Owners
from whist.service.members.sign_in import SignIn
from whist.service.ports import Clock, Randomness
from whist.service.sync import Sync
from whist.service.tables.friends import Friends
from whist.service.tables.games import CurrentGames
from whist.store.constants import random_constant
from whist.store.database import CONNECTIONS, Database
from whist.store.sql import SqlStorage
from whist.store.tables import wakeups

_log = logging.getLogger(__name__)


class ServerClub(Club):
    executor: PoolExecutor

    def __init__(self, settings: Settings, database: Database, clock: Clock, randomness: Randomness) -> None:
        self._clock = clock
        self.database, self.storage = database, (storage := SqlStorage(database))
        self.background, self.subscriptions, self.threads = Background(), Subscriptions(), Threads(database)
        self.notifier = ServerNotifier(
            self.subscriptions,
            self.background,
            self.threads,
            lambda live: self.hard_turns.play(live),
            lambda drive_id: self.feeds.wake_drive(drive_id),
        )
        given = settings.daily_secret
        secret = given.get_secret_value() if given else random_constant(database, "daily_secret", 32)
        club_settings = ClubSettings(secret, settings.daily_zone, settings.timeouts)
        executor = PoolExecutor(settings.thinking_processes)
        super().__init__(club_settings, storage.ports, executor, self.notifier, clock, randomness)

        tables, days = self.tables, self.days
        rounds = Rounds(storage.drives, tables, clock, settings.timeouts, self.notifier.publish_drive)
        self.friends = Friends(tables, storage.tables, clock)
        self.drives = Drives(rounds, storage.drives, clock, randomness)
        self.real_cards = RealCards(rounds, clock)
        self.circles = Circles(storage.circles, days, storage.dailies, randomness)
        self.boards = Leaderboards(storage.boards, days, storage.dailies)
        self.links = Links(storage.links, storage.members, tables, days, randomness)
        self.sync = Sync(storage.tables, clock)
        self.members, self.personal_data = storage.members, storage.personal
        self.accounts = Accounts(storage.members, storage.personal, tables)
        self.sign_in = SignIn(storage.members, storage.personal, clock, randomness)
        owner_token = settings.owner_token.get_secret_value() if settings.owner_token else None
        self.owners = Owners(owner_token, self.sign_in, storage.members, storage.personal)

        # Cookies ignore ports, so two clubs on one machine would otherwise overwrite each other's.
        cookie_name = f"whist_{random_constant(database, 'club', 4)}"
        limits = Limits(settings.limit_scale)
        self.authentication = Authentication(settings, cookie_name, self.sign_in, limits)
        self.sockets = Sockets(self.subscriptions, tables, self.friends, self.threads)
        self.feeds: Feeds = Feeds(rounds, self.circles, self.background.start)
        yardsticks = Yardsticks(days, storage.dailies, executor.yardstick_card)
        self._periodic = PeriodicTasks(
            storage, tables, yardsticks, self.subscriptions, self.notifier, self.threads, clock
        )

    def current_games(self, member: Member | None, *, signed_out: bool) -> CurrentGames:
        """A server adds the player's drives and settings, which a device does not have."""
        current = super().current_games(member, signed_out=signed_out)
        settings = (self.accounts.settings(member) or {}) if member else None
        watching = self.storage.tables.watched(member.id, self._clock()) if member else None
        return replace(current, drives=self.drives.waiting(member), settings=settings, watching=watching)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = CONNECTIONS
        self.notifier.start()
        self._periodic.start(self.background)
        stop = Event()
        if not self.database.is_sqlite:
            arguments = self.database, self.notifier.on_remote_change, stop
            Thread(target=wakeups.listen, args=arguments, daemon=True).start()
        _log.info("serving")
        try:
            yield
        finally:
            stop.set()
            self.executor.close()
            await self.background.stop()
            self.database.close()
            _log.info("stopped")
