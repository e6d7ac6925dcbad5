"""Links to finished hands, and each player's one attempt at a link's deal."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, select

from whist.club.tables.seated_table import SeatedTable
from whist.service.storage import PlayedHand, VersionConflict
from whist.store.database import Database, insert_new
from whist.store.history.schema import deal_attempts, deal_links
from whist.store.members.schema import players
from whist.store.tables import logs

ATTEMPTS_SHOWN = 50

_ATTEMPTS = select(*deal_attempts.c["player_id", "game_id"])


@dataclass(frozen=True)
class SqlLinks:
    database: Database

    def token_for(self, shared: PlayedHand, new_token: str) -> str:
        hand = {"player_id": shared.player_id, "game_id": shared.table_id, "deal_number": shared.deal_number}
        with self.database.write() as connection:
            insert_new(connection, deal_links, token=new_token, **hand)
            return str(connection.scalar(select(deal_links.c.token).filter_by(**hand)))

    def original(self, token: str) -> PlayedHand | None:
        query = select(*deal_links.c["player_id", "game_id", "deal_number"]).filter_by(token=token)
        return next(iter(self._performances(query)), None)

    def attempt(self, token: str, player_id: int | None) -> PlayedHand | None:
        return next(iter(self._performances(_ATTEMPTS.filter_by(token=token, player_id=player_id))), None)

    def latest_attempts(self, token: str) -> list[PlayedHand]:
        shown = _ATTEMPTS.filter_by(token=token).join(players).where(~players.c.hidden)
        return self._performances(shown.order_by(deal_attempts.c.created_at.desc()).limit(ATTEMPTS_SHOWN))

    def enter(self, token: str, player_id: int, seated: SeatedTable) -> None:
        row = {
            "token": token,
            "player_id": player_id,
            "game_id": seated.id,
            "created_at": seated.waiting_since,
        }
        with self.database.write() as connection:
            logs.create(connection, seated)
            if not insert_new(connection, deal_attempts, **row):
                raise VersionConflict

    def played_from(self, table_id: str) -> str | None:
        with self.database.read() as connection:
            token: str | None = connection.scalar(select(deal_attempts.c.token).filter_by(game_id=table_id))
        return token

    def _performances(self, query: Select[*tuple[Any, ...]]) -> list[PlayedHand]:
        with self.database.read() as connection:
            return [PlayedHand(*row) for row in connection.execute(query)]
