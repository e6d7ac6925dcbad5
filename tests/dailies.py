"""Dailies and their results, put straight into a database by the path that counts and ranks them."""

from functools import cache

from tests.tables import new_table
from whist import Score, Seat
from whist.club import daily, seating
from whist.club.events import By, Dealt, Played, Ready
from whist.club.ranking import Result
from whist.club.setup import Mode
from whist.club.sitting import Sitter, Sitting
from whist.club.table import Status
from whist.players import Level
from whist.store import daily as stored
from whist.store import ledger, logs, players, yardsticks

SECRET = "a secret for the tests"


def result_of(tricks):
    """The game in which the player's side takes so many tricks in each hand, for as long as it lasts."""
    score = Score()
    for hands, taken in enumerate(tricks, 1):
        score = daily.RULES.count(Score(taken, 13 - taken), Score(), score).after
        if daily.RULES.winner(score):
            return Result(score.ns, score.ew, hands, sum(tricks[:hands]))
    raise AssertionError("the game outlasted its deals")


def enrol(database, name="Someone"):
    with database.write() as connection:
        return players.enrol(connection, name, 0)


def member_of(database, cookie):
    with database.read() as connection:
        return players.recognise(connection, cookie)


@cache
def daily_table(day, level=Level.MEDIUM, hands=daily.MOST_HANDS, ranked=True):
    """A day's deals after so many hands at most, with `level` sitting South and Medium elsewhere."""
    seed = daily.seed_for(SECRET, day)
    levels = {"level": Level.HARD, "partner_level": Level.HARD}
    table = new_table(mode=Mode.DAILY, hand=daily.dealt_hand(seed, 1), day=day, ranked=ranked, **levels)
    while table.status is not Status.GAME_OVER and len(table.finished) < hands:
        if table.status is Status.HAND_OVER:
            table = table.record(Ready(Seat.SOUTH), Dealt(daily.dealt_hand(seed, len(table.finished) + 1)))
        chooser, by = (level, By.PERSON) if table.turn is Seat.SOUTH else (Level.MEDIUM, By.CPU)
        table = table.record(Played(table.turn, chooser.player().choose(table.view(table.turn)), by))
    return table


def start_game(database, table, *members):
    """Store `table` as it was first dealt. Gives that sitting, and the one that `table` is."""
    sitters = {seat: Sitter(*member, 0, 1) for seat, member in zip(table.people, members, strict=True)}
    first_deal = next(version for version, event in enumerate(table.log, 1) if isinstance(event, Dealt))
    blank = seating.open_table(table.setup, sitters[table.people[0]], table.people[0], 0)
    before = Sitting(blank.id, table.replay(table.log[:first_deal]), sitters, 0)
    with database.write() as connection:
        logs.create(connection, before)
        if day := table.setup.day:
            stored.open_day(connection, day, daily.seed_for(SECRET, day))
            yardsticks.note_measured(connection, day)
            number = len(stored.attempts(connection, members[0].id, day)) + 1
            attempt = daily.Attempt(blank.id, day, table.setup.ranked, is_over=False)
            stored.add_attempt(connection, members[0].id, attempt, number)
    return before, Sitting(blank.id, table, sitters, 0)


def store_game(database, table, *members):
    """Store `table`, counting its finished hands, and return its id."""
    before, after = start_game(database, table, *members)
    with database.write() as connection:
        logs.save(connection, before, after)
    return after.id


def store_yardsticks(database, day):
    """Yardsticks and par at no cost: Medium's play stands for Hard's too."""
    with database.write() as connection:
        for level in Level:
            table = daily_table(day, Level.EASY if level is Level.EASY else Level.MEDIUM)
            yardsticks.keep_result(connection, day, level, Result.of(table.game))
        for hand in daily_table(day).finished:
            yardsticks.keep_par(connection, day, hand.number, hand.tally.tricks.ns)


def store_results(database, day, results):
    """Rank a new player for each name and Result, and return them."""
    with database.write() as connection:
        members = [players.enrol(connection, name, 0) for name in results]
        for member in members:
            ledger.enter(connection, member.id, day, results[member.name])
    return members


def settle(database):
    while ledger.settle_some(database):
        pass
