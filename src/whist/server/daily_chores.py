"""The Daily's work behind the scenes: playing the yardsticks' games, and settling the longer boards.

Both follow from the database and can be done twice, so a restart or a second server does no harm.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Concatenate, ParamSpec

from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection

from whist.club import daily
from whist.club.ranking import Result
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.view import View
from whist.server import thinking
from whist.server.background import Background
from whist.server.daily import Daily
from whist.server.workers import Workers
from whist.store import ledger, yardsticks
from whist.store.database import Database

P = ParamSpec("P")

_MEASURING_SECONDS = 60
_PAUSE_BETWEEN_BATCHES = 0.05


@dataclass(frozen=True)
class DailyChores:
    database: Database
    clock: Callable[[], float]
    daily: Daily
    analysts: Workers
    """They get only the time that live games leave, and a card at a time, so that reviews get a turn."""

    def begin(self, background: Background) -> None:
        background.repeat(1, self._measure_a_day)
        background.repeat(1, self._settle)

    async def _settle(self) -> None:
        while await run_in_threadpool(ledger.settle_some, self.database):
            await asyncio.sleep(_PAUSE_BETWEEN_BATCHES)

    async def _measure_a_day(self) -> None:
        take = yardsticks.take_unmeasured_day
        day = await run_in_threadpool(take, self.database, self.clock(), _MEASURING_SECONDS)
        if day is None:
            return
        par_game = await self._play_game(day, Level.HARD)
        for level in (Level.MEDIUM, Level.EASY):
            await self._play_game(day, level)
        # Someone's game may outlast Hard's. Hard plays those hands too, each from a score of nothing.
        for number in range(par_game.hand_number + 1, daily.MOST_HANDS + 1):
            hand = await run_in_threadpool(self.daily.hand, day, number)
            await self._play_hand(day, Level.HARD, Game(daily.RULES, hand), number)
        await self._write(yardsticks.note_measured, day)

    async def _play_game(self, day: date, level: Level) -> Game:
        game = None
        while game is None or not game.is_over:
            number = game.hand_number + 1 if game else 1
            hand = await run_in_threadpool(self.daily.hand, day, number)
            game = game.continue_with(hand) if game else Game(daily.RULES, hand)
            game = await self._play_hand(day, level, game, number)
        await self._write(yardsticks.keep_result, day, level, Result.of(game))
        return game

    async def _play_hand(self, day: date, level: Level, game: Game, number: int) -> Game:
        """`game` once its hand is played out, with `level` in the player's seat. Hard's tricks are par."""
        while turn := game.hand.turn:
            position = daily.position(number, game)
            if turn is daily.SEAT and level is not Level.HARD:
                seed = daily.reply_seed(day, position)
                card = await run_in_threadpool(level.player().choose, game.view(turn), seed)
            else:
                card = await self.daily.reply(day, position, game.view(turn), self._think)
            game = game.play(card)
        if level is Level.HARD:
            await self._write(yardsticks.keep_par, day, number, game.hand.tricks_won(daily.SEAT.side))
        return game

    async def _think(self, view: View, seed: int) -> Card:
        return await self.analysts.run(thinking.hard_card, view, seed, 1)

    async def _write(
        self, write: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        def in_transaction() -> None:
            with self.database.write() as connection:
                write(connection, *args, **kwargs)

        await run_in_threadpool(in_transaction)
