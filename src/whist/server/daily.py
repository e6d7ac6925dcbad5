"""The Daily on this server: its day, its deals, its one ranked attempt and its stored replies."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial

from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection

from whist.club import daily
from whist.club.attendance import Attendance
from whist.club.daily import Attempt
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.view import View
from whist.server.settings import Settings
from whist.server.tables import Tables
from whist.store import daily as stored
from whist.store.constants import random_constant
from whist.store.database import Database
from whist.store.logs import Overtaken
from whist.store.players import Member

Think = Callable[[View, int], Awaitable[Card]]
"""Hard's card for a view and a seed, always with its full search."""


class Daily:
    """Only `reply` is for the event loop. The rest blocks on the database."""

    def __init__(self, database: Database, settings: Settings, clock: Callable[[], float]) -> None:
        self._database, self._clock, self._zone = database, clock, settings.daily_zone
        given = settings.daily_secret
        self._secret = given.get_secret_value() if given else random_constant(database, "daily_secret", 32)

    def today(self) -> date:
        return daily.day_at(self._clock(), self._zone)

    def begin(self, tables: Tables, member: Member, day: date | None) -> Attendance:
        """The player's game at a day's deals, by default today's: the one to resume, or else a new one."""
        today = self.today()
        day = day or today
        daily.require_reached(day, today)
        while True:
            with self._database.read() as connection:
                attempts = stored.attempts(connection, member.id, day)
            if attempt := daily.attempt_to_resume(attempts, today):
                return tables.look(attempt.game_id, member)
            sitting = tables.prepare(member, daily.setup_for(day, today))
            attempt = Attempt(sitting.id, day, sitting.table.setup.ranked, is_over=False)
            with suppress(Overtaken):
                return tables.open(sitting, also=partial(_enter, member, attempt, len(attempts) + 1))

    def hand(self, day: date, number: int) -> Hand:
        with self._database.read() as connection:
            seed = stored.seed_of(connection, day)
        if seed is None:
            with self._database.write() as connection:
                seed = stored.open_day(connection, day, daily.seed_for(self._secret, day))
        return daily.dealt_hand(seed, number)

    async def reply(self, day: date, position: str, view: View, think: Think) -> Card:
        """The card that the CPU player on turn gives everyone who comes to this position."""
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        if card := await run_in_threadpool(self._stored_reply, day, position):
            return card
        card = await think(view, daily.reply_seed(day, position))
        return await run_in_threadpool(self._keep_reply, day, position, card)

    def _stored_reply(self, day: date, position: str) -> Card | None:
        with self._database.read() as connection:
            return stored.stored_reply(connection, day, position)

    def _keep_reply(self, day: date, position: str, card: Card) -> Card:
        with self._database.write() as connection:
            return stored.keep_reply(connection, day, position, card)


def _enter(member: Member, attempt: Attempt, number: int, connection: Connection) -> None:
    if not stored.add_attempt(connection, member.id, attempt, number):
        raise Overtaken
