"""Hard's cards, which are thought out apart and then take the same path as any other."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist.club.daily.deals import position
from whist.club.errors import NotFound
from whist.club.table.cpu_turns import cpu_seed
from whist.club.table.events import Played
from whist.club.table.presence import Presence
from whist.club.table.sitting import Sitting
from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.service.daily.days import Days
from whist.service.play.tables import Tables
from whist.service.play.view import Moment
from whist.service.ports import Thinking


@dataclass(frozen=True)
class HardTurns:
    tables: Tables
    days: Days
    thinking: Thinking

    def play(self, moment: Moment) -> None:
        """Play the card that was owed at that moment, unless the table has since moved on."""
        owed = moment.presence.card_owed
        if owed is None:
            return
        played = Played(owed.seat, self._choose(moment.sitting, owed.seat), owed.by)

        def unless_moved_on(presence: Presence) -> Sitting:
            is_due = presence.sitting.table.version == moment.table.version and presence.card_owed == owed
            return presence.sitting.record(played, now=presence.now) if is_due else presence.sitting

        with suppress(NotFound):
            self.tables.change(moment.sitting.id, None, unless_moved_on)

    def _choose(self, sitting: Sitting, seat: Seat) -> Card:
        table = sitting.table
        view, setup = table.view(seat), table.setup
        if setup.day and table.game:
            think = partial(self.thinking.hard_card, may_hurry=False)
            return self.days.reply(setup.day, position(table.deal_number, table.game), view, think)
        # Everyone who plays a link's deal is to meet the same replies.
        return self.thinking.hard_card(view, cpu_seed(sitting, table.deal_number), may_hurry=not setup.script)
