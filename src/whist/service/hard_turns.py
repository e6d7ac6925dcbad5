"""Hard's turns. Hard chooses in the executor, and its card is then committed like any other."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist.club.daily.deals import position
from whist.club.errors import NotFound
from whist.club.tables.cpu_turns import cpu_seed
from whist.club.tables.events import Played
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedTable
from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.service.daily.days import Days
from whist.service.ports import Executor
from whist.service.tables.tables import Tables


@dataclass(frozen=True)
class HardTurns:
    tables: Tables
    days: Days
    executor: Executor

    def play(self, live: LiveTable) -> None:
        """Play the card that was due in `live`, unless the table has changed since."""
        owed = live.card_owed
        if owed is None:
            return
        played = Played(owed.seat, self._choose(live.seated, owed.seat), owed.by)

        def unless_moved_on(latest: LiveTable) -> SeatedTable:
            is_due = latest.table.version == live.table.version and latest.card_owed == owed
            return latest.seated.record(played, now=latest.now) if is_due else latest.seated

        with suppress(NotFound):
            self.tables.change(live.seated.id, None, unless_moved_on)

    def _choose(self, seated: SeatedTable, seat: Seat) -> Card:
        table = seated.table
        view, setup = table.view(seat), table.setup
        if setup.day and table.game:
            think = partial(self.executor.hard_card, may_hurry=False)
            return self.days.reply(setup.day, position(table.deal_number, table.game), view, think)
        # Hard never hurries on a link's deal, so that everyone who plays it meets the same replies.
        return self.executor.hard_card(view, cpu_seed(seated, table.deal_number), may_hurry=not setup.script)
