"""Every storage port, over one database."""

from sqlalchemy import Connection

from whist.club.changes import Change
from whist.service.storage import Storage
from whist.store.circles.circles import SqlCircles
from whist.store.coach.reviews import SqlReviews
from whist.store.daily import ledger
from whist.store.daily.boards import SqlBoards
from whist.store.daily.days import SqlDailies
from whist.store.database import Database
from whist.store.drives.drives import SqlDrives
from whist.store.history.links import SqlLinks
from whist.store.learning.marks import SqlProgress
from whist.store.members.members import SqlMembers
from whist.store.personal import SqlPersonalData
from whist.store.statistics import hands as statistics
from whist.store.tables.tables import SqlTables


class SqlStorage:
    def __init__(self, database: Database) -> None:
        self.tables = SqlTables(database, _count)
        self.dailies = SqlDailies(database)
        self.statistics = statistics.SqlStatistics(database)
        self.reviews = SqlReviews(database)
        self.links = SqlLinks(database)
        self.boards = SqlBoards(database)
        self.drives = SqlDrives(database)
        self.circles = SqlCircles(database)
        self.members = SqlMembers(database)
        self.personal = SqlPersonalData(database)
        self.ports = Storage(
            self.tables,
            self.dailies,
            self.statistics,
            self.reviews,
            SqlProgress(database),
            self.members,
            self.links,
        )


def _count(connection: Connection, change: Change) -> None:
    statistics.count(connection, change)
    if ranked := change.ranked_result:
        ledger.enter(connection, *ranked)
