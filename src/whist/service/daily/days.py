"""What is the same for everyone on a day: the date, the deals and the replies."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, tzinfo

from whist.club.daily import calendar, deals
from whist.rules.cards import Card
from whist.rules.view import View
from whist.service.ports import Clock, Randomness
from whist.service.storage import DailyStore


@dataclass(frozen=True)
class Days:
    store: DailyStore
    clock: Clock
    randomness: Randomness
    secret: str
    zone: tzinfo

    def today(self) -> date:
        return calendar.day_at(self.clock(), self.zone)

    def reached(self, day: date | None) -> date:
        """`day`, or else today. Raises NotFound for a day that has no Daily."""
        today = self.today()
        calendar.require_reached(day or today, today)
        return day or today

    def seed(self, day: date) -> str:
        return self.store.seed_of(day) or self.store.open_day(day, self.randomness.day_seed(self.secret, day))

    def seed_if_opened(self, day: date) -> str | None:
        """The day's seed, or None if nobody has played that day yet. Unlike `seed`, this stores nothing."""
        return self.store.seed_of(day)

    def reply(self, day: date, position: str, view: View, think: Callable[[View, int], Card]) -> Card:
        """The CPU's card in this position. The first answer is stored, so every player gets the same one."""
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        stored = self.store.reply(day, position)
        return stored or self.store.keep_reply(day, position, think(view, deals.reply_seed(position)))
