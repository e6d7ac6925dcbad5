"""The Daily's days, attempts and stored replies."""

from datetime import date

from sqlalchemy import Connection, bindparam, select

from whist.club.daily import Attempt
from whist.club.table import Status
from whist.rules.cards import Card
from whist.store.database import upsert
from whist.store.schema.games import games
from whist.store.schema.results import daily_attempts, daily_days, daily_replies, daily_results

_REPLY = select(daily_replies.c.card).where(
    daily_replies.c.day == bindparam("day"), daily_replies.c.position == bindparam("position")
)


def open_day(connection: Connection, day: date, seed: str) -> str:
    """The day's seed, which is `seed` unless the day was opened before."""
    first = upsert(connection, daily_days).values(day=day, seed=seed, measure_at=0)
    connection.execute(first.on_conflict_do_nothing())
    return seed_of(connection, day) or seed


def seed_of(connection: Connection, day: date) -> str | None:
    seed: str | None = connection.scalar(select(daily_days.c.seed).where(daily_days.c.day == day))
    return seed


def stored_reply(connection: Connection, day: date, position: str) -> Card | None:
    card = connection.scalar(_REPLY, {"day": day, "position": position})
    return None if card is None else Card.parse(card)


def keep_reply(connection: Connection, day: date, position: str, card: Card) -> Card:
    """The reply that stands for good: `card`, unless another was stored first."""
    first = upsert(connection, daily_replies).values(day=day, position=position, card=str(card))
    connection.execute(first.on_conflict_do_nothing())
    return stored_reply(connection, day, position) or card


def attempts(connection: Connection, player_id: int | None, day: date | None = None) -> list[Attempt]:
    """A player's attempts at one day, or at all of them, oldest first."""
    attempt = daily_attempts.c
    query = (
        select(attempt.game_id, attempt.day, attempt.ranked, games.c.status == Status.GAME_OVER)
        .join(games)
        .where(attempt.player_id == player_id)
        .order_by(attempt.day, attempt.number)
    )
    return [Attempt(*row) for row in connection.execute(query.where(attempt.day == day) if day else query)]


def add_attempt(connection: Connection, player_id: int, attempt: Attempt, number: int) -> bool:
    """Enter the player's attempt `number` at a day, and say whether it was still to be had."""
    row = {"day": attempt.day, "game_id": attempt.game_id, "ranked": attempt.ranked}
    entry = upsert(connection, daily_attempts).values(player_id=player_id, number=number, **row)
    return connection.scalar(entry.on_conflict_do_nothing().returning(daily_attempts.c.number)) is not None


def is_replay(connection: Connection, game_id: str) -> bool:
    """Whether this game's player had met its deals before."""
    number = connection.scalar(select(daily_attempts.c.number).where(daily_attempts.c.game_id == game_id))
    return number is not None and number > 1


def ranked_days(connection: Connection, player_id: int | None) -> dict[date, bool]:
    """The days on which the player finished a ranked game, and whether they won it."""
    result = daily_results.c
    rows = connection.execute(
        select(result.day, result.points_for > result.points_against).where(result.player_id == player_id)
    )
    return dict(rows.all())
