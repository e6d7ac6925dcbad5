"""A player's Dailies: beginning one, their calendar, and how they did on a day."""

from dataclasses import dataclass
from datetime import date, tzinfo
from functools import partial
from typing import Literal

from whist.club.daily import calendar
from whist.club.daily.calendar import Attempt
from whist.club.daily.deals import SEAT
from whist.club.daily.ranking import DailyResult, rank_of
from whist.club.members.member import Member, id_of
from whist.club.tables.formats import daily_setup
from whist.club.tables.live_table import LiveTable
from whist.club.tables.state import Table
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.ports import Clock
from whist.service.storage import DailyStore, Field
from whist.service.tables.requests import NewGame
from whist.service.tables.tables import Tables

Mark = Literal["won", "lost", "begun", "unranked"]


@dataclass
class Today:
    """`calendar` gives the state of the caller's first game on each day that they played."""

    day: date
    seconds_left: float
    zone: str
    first_day: date
    streak: int
    best_streak: int
    calendar: dict[str, Mark]


@dataclass
class DailyHand:
    """`par` is Hard's tricks from the same seat, and `spread` how many ranked players took 0, 1, … 13."""

    number: int
    tricks: int
    par: int | None
    spread: list[int]


@dataclass
class Rival:
    """A CPU player's result on the same deals. `outcome` says how the caller did against it."""

    level: Level
    result: DailyResult
    outcome: Literal["ahead", "level", "behind"]


@dataclass
class Placing:
    """A finished game's result and rank. If it is not `listed` on the board, the rank is hypothetical."""

    result: DailyResult
    rank: int
    listed: bool
    players: int
    yardsticks: list[Rival]


@dataclass
class DailyGame:
    """One of the caller's games. `hands` has only the finished ones, and `placing` is null until it ends."""

    id: str
    ranked: bool
    hands: list[DailyHand]
    placing: Placing | None


@dataclass
class DailyGames:
    """`replay` is the latest game after the first."""

    day: date
    first: DailyGame | None
    replay: DailyGame | None


@dataclass(frozen=True)
class Dailies:
    days: Days
    tables: Tables
    store: DailyStore
    clock: Clock
    zone: tzinfo

    def begin(self, member: Member, request: NewGame) -> LiveTable:
        """The player's game at a day's deals, by default today's: the one to resume, or else a new one."""
        day, store = self.days.reached(request.day), self.store

        def resumed_or_new() -> str | LiveTable:
            attempts, today = store.attempts(member.id, day), self.days.today()
            if attempt := calendar.attempt_to_resume(attempts, today):
                return attempt.table_id
            setup = daily_setup(day, today, is_replay=bool(attempts))
            return self.tables.open(member, setup, create=partial(store.enter, member.id, len(attempts) + 1))

        return self.tables.resume_or_open(member, resumed_or_new)

    def today(self, member: Member | None) -> Today:
        now, zone, store = self.clock(), self.zone, self.store
        day = calendar.day_at(now, zone)
        attempts, results = store.attempts(id_of(member)), store.results(id_of(member))
        marks = {str(each.day): _mark(each, results.get(each.day)) for each in reversed(attempts)}
        first_day, streak = min(calendar.FIRST_DAY, day), calendar.streak(results, day)
        return Today(
            day, calendar.seconds_left(now, zone), str(zone), first_day, streak.current, streak.best, marks
        )

    def of_day(self, member: Member | None, day: date) -> DailyGames:
        attempts = self.store.attempts(id_of(member), self.days.reached(day))
        tables = {each: self.tables.load(each.table_id).table for each in attempts[:1] + attempts[1:][-1:]}
        # Read the field after the tables, so that it includes every result that they show.
        field = self.store.field(day, id_of(member))
        games = (_game(attempt, table, field) for attempt, table in tables.items())
        return DailyGames(day, first=next(games, None), replay=next(games, None))


def _mark(attempt: Attempt, result: DailyResult | None) -> Mark:
    if result:
        return "won" if result.won else "lost"
    return "unranked" if attempt.is_over else "begun"


def _game(attempt: Attempt, table: Table, field: Field) -> DailyGame:
    hands = [
        DailyHand(n, hand.tally.tricks[SEAT.side], field.pars.get(n), field.spreads.get(n, [0] * 14))
        for n, hand in enumerate(table.finished, 1)
    ]
    placing = None
    if table.game and table.game.is_over:
        own, listed = DailyResult.of(table.game), attempt.ranked and field.lists_player
        rivals = [_rival(level, field.yardsticks[level], own) for level in Level if level in field.yardsticks]
        placing = Placing(own, rank_of(own.merit, field.merits), listed, sum(field.merits.values()), rivals)
    return DailyGame(attempt.table_id, attempt.ranked, hands, placing)


def _rival(level: Level, theirs: DailyResult, own: DailyResult) -> Rival:
    lead = own.merit - theirs.merit
    return Rival(level, theirs, "ahead" if lead > 0 else "behind" if lead else "level")
