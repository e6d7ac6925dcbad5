"""Writing the leaderboards.

A result joins its day's board in the transaction that ends its game. That changes the ranks of others,
perhaps thousands, so the weekly and all-time boards are updated afterwards, in batches. Each result stores
the points it has been credited with, and an update adds only the difference. So an update can be repeated,
interrupted or run by several servers at once without counting anything twice.
"""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from sqlalchemy import Connection, bindparam, delete, insert, select, true, update

from whist.club.daily.ranking import ALL_TIME, DailyResult, day_board, placing_points, week_board
from whist.store.constants import constants
from whist.store.daily.schema import (
    RESULT,
    board_scores,
    daily_results,
    daily_yardsticks,
    standings,
    unsettled_days,
)
from whist.store.database import Database, insert_new, upsert
from whist.store.members.schema import players

BATCH = 500
"""The most results updated in one transaction. On SQLite, every card played waits for that transaction."""

_result, _standing, _scores = daily_results.c, standings.c, board_scores.c


def columns(result: DailyResult) -> dict[str, int]:
    """A result as it is stored, before it has been credited with any points."""
    return {name: getattr(result, name) for name in (*RESULT, "merit")} | {"points": 0}


def enter(connection: Connection, player_id: int, day: date, result: DailyResult) -> None:
    """Put a ranked result on its day's board, unless the player has one there."""
    is_hidden = select(players.c.hidden).where(players.c.id == player_id).with_for_update(read=True)
    listed = not connection.scalar(is_hidden)
    row = {"player_id": player_id, "day": day, "listed": listed, **columns(result)}
    if insert_new(connection, daily_results, **row) and listed:
        _count(connection, day_board(day), {result.merit: 1})
        unsettle(connection, day)


def set_hidden(connection: Connection, player_id: int, hidden: bool) -> None:
    """Take a player off every board, or put them back."""
    _lock(connection)
    connection.execute(update(players).where(players.c.id == player_id).values(hidden=hidden))
    changing = update(daily_results).where(_result.player_id == player_id, _result.listed == hidden)
    changed = changing.values(listed=not hidden, points=0).returning(_result.day, _result.merit)
    for day, merit in connection.execute(changed).all():
        _count(connection, day_board(day), {merit: -1 if hidden else 1})
        unsettle(connection, day)
    if hidden:
        gone = delete(standings).where(_standing.player_id == player_id)
        for board, points in connection.execute(gone.returning(_standing.board, _standing.points)).all():
            _count(connection, board, {points: -1})


def scores(connection: Connection, board: str) -> dict[int, int]:
    """How many players have each score on a board."""
    query = select(_scores.score, _scores.players).where(_scores.board == board, _scores.players > 0)
    return dict(connection.execute(query).all())


def unsettle(connection: Connection, day: date) -> None:
    connection.execute(insert(unsettled_days).values(day=day))


def settle_some(database: Database) -> bool:
    """Update one batch of results on the weekly and all-time boards. Returns whether there was any work."""
    with database.read() as connection:
        day = connection.scalar(select(unsettled_days.c.day).order_by(unsettled_days.c.id).limit(1))
    if day is None:
        return False
    with database.write() as connection:
        _lock(connection)
        # Read before the results are, so that a result which arrives meanwhile leaves the day marked as
        # unsettled.
        rows = connection.scalars(select(unsettled_days.c.id).where(unsettled_days.c.day == day).limit(5000))
        seen = rows.all()
        if _settle_batch(connection, day):
            connection.execute(delete(unsettled_days).where(unsettled_days.c.id.in_(seen)))
    return True


def _settle_batch(connection: Connection, day: date) -> bool:
    """Correct the points of a batch of the day's results, and say whether those were the last."""
    earned = _credit_yardsticks(connection, day)
    listed = (_result.day == day) & (_result.listed == true())
    groups = select(_result.merit, _result.points).where(listed).group_by(_result.merit, _result.points)
    changes: dict[int, tuple[int, int]] = {}
    for merit, credited in connection.execute(groups).all():
        due = earned.get(merit, credited)
        if due != credited and len(changes) < BATCH:
            group = select(_result.player_id).where(
                listed, _result.merit == merit, _result.points == credited
            )
            changes |= dict.fromkeys(connection.scalars(group.limit(BATCH - len(changes))), (credited, due))
    if changes:
        credit = update(daily_results).where(_result.player_id == bindparam("player"), _result.day == day)
        connection.execute(credit, [{"player": each, "points": due} for each, (_, due) in changes.items()])
        for board in (week_board(day), ALL_TIME):
            _move_standings(connection, board, changes)
    return len(changes) < BATCH


def _credit_yardsticks(connection: Connection, day: date) -> dict[int, int]:
    """Store the yardsticks' points for the day, and return the points that each merit earns."""
    people, yardstick = scores(connection, day_board(day)), daily_yardsticks.c
    merits = connection.scalars(select(yardstick.merit).where(yardstick.day == day)).all()
    # A day on which no person is ranked earns the yardsticks nothing.
    earned = placing_points(Counter(people) + Counter(merits)) if people else {}
    for merit in merits:
        tied = update(daily_yardsticks).where(yardstick.day == day, yardstick.merit == merit)
        connection.execute(tied.values(points=earned.get(merit, 0)))
    return earned


def _move_standings(connection: Connection, board: str, changes: Mapping[int, tuple[int, int]]) -> None:
    """Update players' totals. `changes` gives, by player, a result's old points and its new points."""
    query = select(_standing.player_id, _standing.points, _standing.days)
    held = connection.execute(query.where(_standing.board == board, _standing.player_id.in_(changes)))
    before = {player_id: (points, days) for player_id, points, days in held}
    rows, counts = [], Counter[int]()
    for player_id, (credited, due) in changes.items():
        points, days = before.get(player_id, (0, 0))
        total = points + due - credited
        rows.append({"player_id": player_id, "board": board, "points": total, "days": days + (credited == 0)})
        counts[total] += 1
        counts[points] -= player_id in before
    write = upsert(connection, standings)
    new = {"points": write.excluded.points, "days": write.excluded.days}
    connection.execute(write.on_conflict_do_update(index_elements=["player_id", "board"], set_=new), rows)
    _count(connection, board, counts)


def _count(connection: Connection, board: str, changes: Mapping[int, int]) -> None:
    rows = [
        {"board": board, "score": score, "players": change} for score, change in changes.items() if change
    ]
    if rows:
        add = upsert(connection, board_scores)
        new = {"players": _scores.players + add.excluded.players}
        connection.execute(add.on_conflict_do_update(index_elements=["board", "score"], set_=new), rows)


def _lock(connection: Connection) -> None:
    """Wait until no other transaction is changing the standings. Writing a row locks it on both databases."""
    row = upsert(connection, constants).values(name="ledger_lock", value="")
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": ""}))
