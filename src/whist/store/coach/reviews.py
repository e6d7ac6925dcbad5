"""The findings of reviews, whole or part done. One that has expired is simply worked out again."""

from dataclasses import dataclass

from sqlalchemy import delete, select

from whist.store.coach.schema import reviews
from whist.store.database import Database, upsert

_KEPT_SECONDS = 90 * 24 * 60 * 60


@dataclass(frozen=True)
class SqlReviews:
    database: Database

    def findings(self, subject: str) -> str | None:
        with self.database.read() as connection:
            stored: str | None = connection.scalar(select(reviews.c.findings).filter_by(subject=subject))
        return stored

    def keep(self, subject: str, done: int, findings: str, now: float) -> None:
        row = {"done": done, "findings": findings, "kept_at": now}
        with self.database.write() as connection:
            insert = upsert(connection, reviews).values(subject=subject, **row)
            connection.execute(
                insert.on_conflict_do_update(
                    index_elements=["subject"], set_=row, where=reviews.c.done < done
                )
            )

    def expire(self, now: float) -> None:
        with self.database.write() as connection:
            connection.execute(delete(reviews).where(reviews.c.kept_at < now - _KEPT_SECONDS))
