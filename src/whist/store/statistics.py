"""Each player's record of finished hands."""

from collections import defaultdict
from datetime import date

from sqlalchemy import Connection, func, select, update

from whist.club.statistics import HandRecord
from whist.club.table import FinishedHand
from whist.store.database import upsert
from whist.store.schema.players import players
from whist.store.schema.results import hand_records

_record = hand_records.c


def add(
    connection: Connection,
    player_id: int,
    game_id: str,
    hand: FinishedHand,
    record: HandRecord,
    ranked_day: date | None,
) -> None:
    """Count a hand, unless it has been counted."""
    key = {"player_id": player_id, "game_id": game_id, "deal_number": hand.number}
    row = {**key, "ranked_day": ranked_day, "in_session": True, **record._asdict()}
    connection.execute(upsert(connection, hand_records).on_conflict_do_nothing(), row)
    if record.assisted:
        # Help in any hand sets the whole game apart.
        same_game = (_record.game_id == game_id) & (_record.deal_number > hand.number - hand.game.hand_number)
        connection.execute(
            update(hand_records).where(_record.player_id == player_id, same_game).values(assisted=True)
        )


def records(connection: Connection, player_id: int | None) -> tuple[list[HandRecord], list[HandRecord]]:
    """All of a player's hands, and those of their session, oldest first."""
    query = select(_record.in_session, *_record[HandRecord._fields]).where(_record.player_id == player_id)
    hands = [(row[0], HandRecord(*row[1:])) for row in connection.execute(query.order_by(_record.id))]
    return [hand for _, hand in hands], [hand for in_session, hand in hands if in_session]


def session_start(connection: Connection, player_id: int | None) -> float | None:
    """When the player last reset their session, if ever."""
    started: float | None = connection.scalar(
        select(players.c.session_started_at).where(players.c.id == player_id)
    )
    return started


def reset_session(connection: Connection, player_id: int, now: float) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(session_started_at=now))
    in_session = update(hand_records).where(_record.player_id == player_id, _record.in_session)
    connection.execute(in_session.values(in_session=False))


def spreads(connection: Connection, day: date) -> dict[int, list[int]]:
    """By the number of a hand, how many of the day's ranked players took 0, 1, … 13 tricks in it."""
    group = (_record.deal_number, _record.tricks)
    query = select(*group, func.count()).where(_record.ranked_day == day).group_by(*group)
    found: dict[int, list[int]] = defaultdict(lambda: [0] * 14)
    for number, tricks, count in connection.execute(query):
        found[number][tricks] = count
    return found
