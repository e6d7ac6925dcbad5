"""The use cases that a server and a device both offer, wired to their ports."""

from datetime import UTC, tzinfo
from typing import NamedTuple

from whist.club.table.presence import Patience
from whist.club.table.setup import Mode
from whist.service.coach.hints import Hints
from whist.service.coach.reviews import Reviews
from whist.service.daily.attempts import Dailies
from whist.service.daily.days import Days
from whist.service.hard_turns import HardTurns
from whist.service.learning.lessons import Lessons
from whist.service.learning.marks import Marks
from whist.service.learning.overview import Overview
from whist.service.learning.puzzles import Puzzles
from whist.service.members.statistics import Records
from whist.service.past.history import Past
from whist.service.play.games import Games
from whist.service.play.tables import Audience, Tables
from whist.service.ports import Chance, Clock, Thinking
from whist.service.storage import Storage


class HouseRules(NamedTuple):
    daily_secret: str
    daily_zone: tzinfo = UTC
    patience: Patience = Patience()


class Club:
    def __init__(
        self,
        house: HouseRules,
        storage: Storage,
        thinking: Thinking,
        audience: Audience,
        clock: Clock,
        chance: Chance,
    ) -> None:
        self.days = Days(storage.dailies, clock, chance, house.daily_secret, house.daily_zone)
        self.tables = Tables(storage.tables, audience, clock, chance, self.days.seed, house.patience)
        self.hard_turns = HardTurns(self.tables, self.days, thinking)
        self.dailies = Dailies(self.days, self.tables)
        self.games = Games(self.tables, {Mode.DAILY: self.dailies.begin})
        self.past = Past(self.tables, self.days, storage.links)
        self.hints = Hints(self.tables, thinking)
        self.marks = Marks(storage.progress, clock)
        self.lessons = Lessons(self.marks, self.tables)
        self.puzzles = Puzzles(self.marks, self.days, thinking)
        self.overview = Overview(self.marks, self.dailies, storage.statistics)
        self.reviews = Reviews(
            storage.reviews, storage.statistics, self.tables, thinking, clock, self.puzzles.keep_mistakes
        )
        self.records = Records(storage.statistics, clock)
