"""Each player's marks of progress in lessons and puzzles."""

import json
from dataclasses import dataclass

from sqlalchemy import select

from whist.club.learning import Mark
from whist.store.database import Database, insert_new
from whist.store.learning.schema import progress_marks


@dataclass(frozen=True)
class SqlProgress:
    database: Database

    def marks(self, player_id: int) -> list[Mark]:
        query = select(*progress_marks.c["key", "made_at", "facts"]).filter_by(player_id=player_id)
        with self.database.read() as connection:
            return [Mark(row[0], row[1], json.loads(row[2])) for row in connection.execute(query)]

    def add(self, player_id: int, mark: Mark) -> bool:
        row = {"player_id": player_id, "key": mark.key, "made_at": mark.at, "facts": json.dumps(mark.facts)}
        with self.database.write() as connection:
            return insert_new(connection, progress_marks, **row)
