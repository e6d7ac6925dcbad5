"""Keeping and finding circles."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from whist.service.circles import Circle, CircleMember, NamedCircle
from whist.service.drives.storage import DriveSummary
from whist.service.storage import VersionConflict
from whist.store.circles.boards import CircleBoards
from whist.store.circles.schema import circle_members, circles
from whist.store.database import Database, insert_new
from whist.store.drives.drives import newest
from whist.store.drives.schema import drives
from whist.store.members.schema import players

_member = circle_members.c


@dataclass(frozen=True)
class SqlCircles:
    database: Database

    def load(self, circle_id: str) -> Circle | None:
        query = select(circles, _member.player_id, _member.number, players.c.name).where(
            circles.c.id == circle_id
        )
        with self.database.read() as connection:
            everyone = query.select_from(circles.join(circle_members).join(players))
            rows = connection.execute(everyone.order_by(_member.number)).all()
        return (
            Circle(rows[0][0], rows[0][1], rows[0][2], [CircleMember(*row[3:]) for row in rows])
            if rows
            else None
        )

    def create(self, circle_id: str, code: str, name: str, player_id: int) -> None:
        with self.database.write() as connection:
            if not insert_new(connection, circles, id=circle_id, code=code, name=name):
                raise VersionConflict
            connection.execute(
                insert(circle_members).values(circle_id=circle_id, player_id=player_id, number=1)
            )

    def add(self, circle_id: str, player_id: int, most: int) -> bool:
        with self.database.write() as connection:
            connection.execute(select(circles.c.id).filter_by(id=circle_id).with_for_update()).all()
            taken = connection.scalars(select(_member.number).filter_by(circle_id=circle_id)).all()
            if len(taken) < most:
                number = max(taken, default=0) + 1
                insert_new(
                    connection, circle_members, circle_id=circle_id, player_id=player_id, number=number
                )
        return len(taken) < most

    def remove(self, circle_id: str, player_id: int, new_code: str | None) -> None:
        with self.database.write() as connection:
            withdraw(connection, player_id, circles.c.id == circle_id)
            connection.execute(delete(circle_members).filter_by(circle_id=circle_id, player_id=player_id))
            if new_code:
                connection.execute(update(circles).filter_by(id=circle_id).values(code=new_code))

    def with_code(self, code: str) -> str | None:
        with self.database.read() as connection:
            return connection.scalars(select(circles.c.id).filter_by(code=code)).first()

    def of_player(self, player_id: int) -> list[NamedCircle]:
        query = (
            select(circles.c.id, circles.c.name).join(circle_members).where(_member.player_id == player_id)
        )
        with self.database.read() as connection:
            return [NamedCircle(*row) for row in connection.execute(query.order_by(circles.c.name))]

    def drives(self, circle_id: str, most: int) -> list[DriveSummary]:
        with self.database.read() as connection:
            return newest(connection, select(drives.c.id).filter_by(circle_id=circle_id), most)

    def boards(self, circle_id: str) -> CircleBoards:
        return CircleBoards(self.database, circle_id)


def withdraw(connection: Connection, player_id: int, *among: ColumnElement[bool]) -> None:
    """Before a player leaves: delete the circles in which they are alone."""
    theirs = circles.c.id.in_(select(_member.circle_id).filter_by(player_id=player_id))
    others = exists().where(_member.circle_id == circles.c.id, _member.player_id != player_id)
    connection.execute(delete(circles).where(theirs, ~others, *among))
