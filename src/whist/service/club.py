"""The services that a server and a device both have, connected to their ports."""

from datetime import UTC, tzinfo
from typing import NamedTuple

from whist.club.members.member import Member
from whist.club.tables.live_table import Timeouts
from whist.club.tables.setup import Mode
from whist.service.coach.hints import Hints
from whist.service.coach.positions import Positions
from whist.service.coach.reviews import Reviews
from whist.service.daily.attempts import Dailies
from whist.service.daily.days import Days
from whist.service.hard_turns import HardTurns
from whist.service.history.history import GameHistory
from whist.service.learning.lessons import Lessons
from whist.service.learning.marks import Marks
from whist.service.learning.overview import LearningOverview
from whist.service.learning.puzzles import Puzzles
from whist.service.ports import Clock, Executor, Randomness
from whist.service.rating import Ratings
from whist.service.statistics import StatisticsService
from whist.service.storage import Storage
from whist.service.tables.games import CurrentGames, Games
from whist.service.tables.ranked_hands import RankedHands
from whist.service.tables.tables import Notifier, Tables


class ClubSettings(NamedTuple):
    daily_secret: str
    daily_zone: tzinfo = UTC
    timeouts: Timeouts = Timeouts()


class Club:
    def __init__(
        self,
        settings: ClubSettings,
        storage: Storage,
        executor: Executor,
        notifier: Notifier,
        clock: Clock,
        randomness: Randomness,
    ) -> None:
        self.executor, self.portraits = executor, storage.portraits
        self.days = Days(storage.dailies, clock, randomness, settings.daily_secret, settings.daily_zone)
        self.tables = Tables(storage.tables, notifier, clock, randomness, self.days.seed, settings.timeouts)
        self.hard_turns = HardTurns(self.tables, self.days, executor)
        self.dailies = Dailies(self.days, self.tables, storage.dailies, clock, settings.daily_zone)
        ranked_hands = RankedHands(self.tables, storage.tables)
        self.games = Games(
            self.tables,
            storage.tables,
            randomness,
            {Mode.DAILY: self.dailies.begin},
            self.days.today,
            ranked_hands,
        )
        self.history = GameHistory(self.tables, self.days, storage.links, storage.tables)
        self.hints = Hints(self.tables, executor)
        self.positions = Positions(ranked_hands, executor, randomness)
        self.marks = Marks(storage.progress, clock)
        self.lessons = Lessons(self.marks, self.tables, storage.tables)
        self.puzzles = Puzzles(self.marks, self.days, executor, clock)
        self.overview = LearningOverview(self.marks, self.days, clock)
        self.reviews = Reviews(
            storage.reviews, self.tables, executor, clock, self.puzzles.keep_mistakes, ranked_hands
        )
        self.ratings = Ratings(storage.statistics, self.tables, executor)
        self.statistics = StatisticsService(storage.statistics, clock)

    def current_games(self, member: Member | None, *, signed_out: bool) -> CurrentGames:
        return self.games.current(member, signed_out=signed_out)
