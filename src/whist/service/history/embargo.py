"""Keeps today's Daily from being shared or exported, even when it has been replayed as practice."""

from whist.club.daily.deals import MOST_HANDS, dealt_hand
from whist.club.errors import NotAllowed
from whist.club.tables.state import FinishedHand, Table
from whist.service.daily.days import Days


class Embargo:
    def __init__(self, days: Days) -> None:
        self._today = days.today()
        seed = days.seed_if_opened(self._today)
        self._deals = {dealt_hand(seed, number + 1).deal for number in range(MOST_HANDS)} if seed else set()

    def allows(self, table: Table, *hands: FinishedHand) -> bool:
        is_open = table.setup.day is not None and table.setup.day >= self._today
        return not is_open and all(hand.game.hand.deal not in self._deals for hand in hands)

    def require(self, table: Table, *hands: FinishedHand) -> None:
        if not self.allows(table, *hands):
            raise NotAllowed("a Daily's deals can be shared and exported once its day is over")
