"""The Daily's calendar, and a player's result for a day."""

from datetime import date
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from whist.club import daily
from whist.club.daily import Attempt
from whist.club.ranking import Result, day_board
from whist.club.table import Table
from whist.players import Level
from whist.server.identity import Asking
from whist.store import daily as stored
from whist.store import ledger, players, statistics, yardsticks

router = APIRouter(tags=["daily"])

Mark = Literal["won", "lost", "begun", "unranked"]


class Today(BaseModel):
    day: date
    seconds_left: float
    zone: str
    first_day: date
    streak: int
    best_streak: int
    calendar: dict[date, Mark] = Field(description="How the caller's first game of each day stands.")


class DailyHand(BaseModel):
    number: int
    tricks: int
    par: int | None = Field(description="Hard's tricks from the same seat, once it has played the hand.")
    spread: list[int] = Field(description="How many ranked players took 0, 1, … 13 tricks.")


class Rival(BaseModel):
    level: Level
    result: Result
    outcome: Literal["ahead", "level", "behind"] = Field(description="The caller's, against this yardstick.")


class Placing(BaseModel):
    result: Result
    rank: int = Field(description="The rank that it has, or would have if it were on the board.")
    listed: bool
    players: int
    yardsticks: list[Rival]


class DailyGame(BaseModel):
    id: str
    ranked: bool
    hands: list[DailyHand] = Field(description="Only those that the caller has finished.")
    placing: Placing | None = Field(description="Null until the game is over.")


class DailyGames(BaseModel):
    day: date
    first: DailyGame | None
    replay: DailyGame | None = Field(description="The latest game after the first.")


@router.get("/api/daily")
def today(caller: Asking) -> Today:
    """Today by the server's clock, with the caller's streak and the days that they have played."""
    now, zone = caller.club.clock(), caller.club.settings.daily_zone
    day, player_id = daily.day_at(now, zone), caller.player_id
    with caller.club.database.snapshot() as connection:
        attempts, won = stored.attempts(connection, player_id), stored.ranked_days(connection, player_id)
    streak = daily.streak(won, day)
    return Today(
        day=day,
        seconds_left=daily.seconds_left(now, zone),
        zone=zone.key,
        first_day=min(daily.FIRST_DAY, day),
        streak=streak.current,
        best_streak=streak.best,
        calendar={attempt.day: _mark(attempt, won) for attempt in reversed(attempts)},
    )


@router.get("/api/daily/{day}")
def games_of_day(day: date, caller: Asking) -> DailyGames:
    """The caller's games at a day's deals, beside the field and par."""
    club, player_id = caller.club, caller.player_id
    daily.require_reached(day, club.daily.today())
    with club.database.read() as connection:
        attempts = stored.attempts(connection, player_id, day)
    tables = {each: club.tables.load(each.game_id).table for each in attempts[:1] + attempts[1:][-1:]}
    with club.database.snapshot() as connection:
        hidden = players.is_hidden(connection, player_id)
        games = (_game(connection, attempt, table, hidden) for attempt, table in tables.items())
        return DailyGames(day=day, first=next(games, None), replay=next(games, None))


def _mark(attempt: Attempt, won: dict[date, bool]) -> Mark:
    if attempt.day in won:
        return "won" if won[attempt.day] else "lost"
    return "unranked" if attempt.is_over else "begun"


def _game(connection: Connection, attempt: Attempt, table: Table, hidden: bool) -> DailyGame:
    pars, spreads = yardsticks.pars(connection, attempt.day), statistics.spreads(connection, attempt.day)
    hands = [
        DailyHand(
            number=hand.number,
            tricks=hand.tally.tricks[daily.SEAT.side],
            par=pars.get(hand.number),
            spread=spreads[hand.number],
        )
        for hand in table.finished
    ]
    placing = None
    if table.game and table.game.is_over:
        placing = _placing(connection, attempt.day, Result.of(table.game), attempt.ranked and not hidden)
    return DailyGame(id=attempt.game_id, ranked=attempt.ranked, hands=hands, placing=placing)


def _placing(connection: Connection, day: date, own: Result, listed: bool) -> Placing:
    field, others = ledger.scores(connection, day_board(day)), yardsticks.results(connection, day)
    return Placing(
        result=own,
        rank=1 + sum(count for merit, count in field.items() if merit > own.merit),
        listed=listed,
        players=sum(field.values()),
        yardsticks=[_rival(level, others[level], own) for level in Level if level in others],
    )


def _rival(level: Level, theirs: Result, own: Result) -> Rival:
    lead = own.merit - theirs.merit
    return Rival(level=level, result=theirs, outcome="ahead" if lead > 0 else "behind" if lead else "level")
