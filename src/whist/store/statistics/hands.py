"""Each player's record of finished hands."""

from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from whist.club.changes import Change
from whist.club.statistics.totals import CountedHand
from whist.service.storage import CountedHands, HandForRating, PlayedHand
from whist.store.database import Database, insert_new
from whist.store.members.schema import players
from whist.store.statistics.schema import hand_records

_record = hand_records.c


@dataclass(frozen=True)
class SqlStatistics:
    database: Database

    def record(self, player_id: int | None) -> CountedHands:
        query = select(_record.in_session, *_record[CountedHand._fields]).where(
            _record.player_id == player_id
        )
        with self.database.read() as connection:
            hands = [
                (row[0], CountedHand(*row[1:])) for row in connection.execute(query.order_by(_record.id))
            ]
            started = connection.scalar(select(players.c.session_started_at).where(players.c.id == player_id))
        return CountedHands(
            [hand for _, hand in hands], [hand for in_session, hand in hands if in_session], started
        )

    def reset_session(self, player_id: int, now: float) -> None:
        in_session = update(hand_records).where(_record.player_id == player_id, _record.in_session)
        with self.database.write() as connection:
            connection.execute(
                update(players).where(players.c.id == player_id).values(session_started_at=now)
            )
            connection.execute(in_session.values(in_session=False))

    def hands_for_rating(self, player_id: int) -> list[HandForRating]:
        query = (
            select(*_record["game_id", "deal_number", "ended_at", "judge_version", "costs"])
            .where(_record.player_id == player_id, ~_record.assisted)
            .order_by(_record.ended_at, _record.id)
        )
        with self.database.read() as connection:
            rows = connection.execute(query)
            return [HandForRating(PlayedHand(player_id, *row[:2]), *row[2:]) for row in rows]

    def save_costs(self, played: PlayedHand, judge_version: int, costs: str) -> None:
        hand = update(hand_records).filter_by(
            player_id=played.player_id, game_id=played.table_id, deal_number=played.deal_number
        )
        with self.database.write() as connection:
            connection.execute(hand.values(judge_version=judge_version, costs=costs))


def count(connection: Connection, change: Change) -> None:
    facts = {
        "game_id": change.after.id,
        "ranked_day": change.ranked_day,
        "in_session": True,
        "ended_at": change.after.waiting_since,
    }
    for player_id, number, hand in change.credits:
        insert_new(
            connection, hand_records, player_id=player_id, deal_number=number, **facts, **hand._asdict()
        )
    if helped := change.helped:
        people = _record.player_id.in_([occupant.player_id for occupant in change.after.occupants.values()])
        hands = update(hand_records).where(
            people, _record.game_id == change.after.id, _record.deal_number.in_(helped)
        )
        connection.execute(hands.values(assisted=True))
