"""Dailies and their results, put straight into a database by the path that counts and ranks them."""

from dataclasses import replace
from functools import cache

from tests.tables import new_table, seated_table
from whist import Score, Seat
from whist.club.changes import Change
from whist.club.daily import deals
from whist.club.daily.ranking import DailyResult
from whist.club.tables.events import By, Dealt, Played, Ready
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.players import Level
from whist.service.ports import Randomness
from whist.store.daily import ledger
from whist.store.sql import SqlStorage

SECRET = "a secret for the tests"


def result_of(tricks):
    """The game in which the player's side takes so many tricks in each hand, for as long as it lasts."""
    score = Score()
    for hands, taken in enumerate(tricks, 1):
        score = deals.RULES.count(Score(taken, 13 - taken), Score(), score).after
        if deals.RULES.winner(score):
            return DailyResult(score.ns, score.ew, hands, sum(tricks[:hands]))
    raise AssertionError("the game outlasted its deals")


def enrol(database, name="Someone"):
    return SqlStorage(database).members.create(name, Randomness().token(8), 0)


def member_of(database, cookie):
    return SqlStorage(database).members.with_secret(cookie)


@cache
def daily_table(day, level=Level.MEDIUM, hands=deals.MOST_HANDS, ranked=True, origin=None):
    """A day's deals after so many hands at most, with `level` sitting South and Medium elsewhere."""
    seed = deals.seed_for(SECRET, day)
    levels = {"level": Level.HARD, "partner_level": Level.HARD}
    table = new_table(
        mode=Mode.DAILY, hand=deals.dealt_hand(seed, 1), day=day, ranked=ranked, origin=origin, **levels
    )
    while table.status is not Status.GAME_OVER and len(table.finished) < hands:
        if table.status is Status.HAND_OVER:
            table = table.record(Ready(Seat.SOUTH), Dealt(deals.dealt_hand(seed, len(table.finished) + 1)))
        chooser, by = (level, By.PERSON) if table.turn is Seat.SOUTH else (Level.MEDIUM, By.CPU)
        table = table.record(Played(table.turn, chooser.player().choose(table.view(table.turn)), by))
    return table


def start_game(database, table, *members):
    """Store `table` as it was first dealt, and give the change that makes it what it is."""
    storage, after = SqlStorage(database), seated_table(table, *members)
    first_deal = next(version for version, event in enumerate(table.log, 1) if isinstance(event, Dealt))
    before = replace(after, table=table.replay(table.log[:first_deal]))
    if day := table.setup.day:
        storage.dailies.open_day(day, deals.seed_for(SECRET, day))
        storage.dailies.mark_measured(day)
        storage.dailies.enter(members[0].id, len(storage.dailies.attempts(members[0].id, day)) + 1, before)
    else:
        storage.tables.create(before)
    return Change(before, after)


def store_game(database, table, *members):
    """Store `table`, counting its finished hands, and return its id."""
    SqlStorage(database).tables.save(change := start_game(database, table, *members))
    return change.after.id


def store_yardsticks(database, day):
    """Yardsticks and par at no cost: Medium's play stands for Hard's too."""
    dailies = SqlStorage(database).dailies
    for level in Level:
        table = daily_table(day, Level.EASY if level is Level.EASY else Level.MEDIUM)
        dailies.keep_yardstick(day, level, DailyResult.of(table.game))
    for hand in daily_table(day).finished:
        dailies.keep_par(day, hand.number, hand.tally.tricks.ns)


def store_results(database, day, results):
    """Rank a new player for each name and Result, and return them."""
    members = [enrol(database, name) for name in results]
    with database.write() as connection:
        for member in members:
            ledger.enter(connection, member.id, day, results[member.name])
    return members


def settle(database):
    while ledger.settle_some(database):
        pass
