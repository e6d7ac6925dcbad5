"""One change to a table, and what it adds to statistics and leaderboards. It is stored all or nothing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from whist.club import history
from whist.club.daily.deals import SEAT
from whist.club.daily.ranking import DailyResult
from whist.club.statistics.totals import CountedHand
from whist.club.tables.events import Event
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import FinishedHand


class Credit(NamedTuple):
    player_id: int
    deal_number: int
    hand: CountedHand


@dataclass(frozen=True, slots=True)
class Change:
    before: SeatedTable
    after: SeatedTable
    by_person: bool = True

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.table.log[self.before.table.version :]

    @property
    def finished(self) -> tuple[FinishedHand, ...]:
        return self.after.table.finished[len(self.before.table.finished) :]

    @property
    def credits(self) -> list[Credit]:
        """The finished hands to add to players' statistics.

        A player gets no credit for a hand that a CPU stand-in played entirely.
        """
        table = self.after.table
        category = table.format.counts_as(table.setup)
        return [
            Credit(occupant.player_id, hand.number, CountedHand.of(hand, seat, category))
            for hand in self.finished
            for seat, occupant in self.after.occupants.items()
            if category and seat in hand.attended
        ]

    @property
    def helped(self) -> list[int]:
        """The numbers of the finished hands that must now be marked as assisted."""
        before, table = self.before.table, self.after.table
        if not self.finished and table.assisted == before.assisted:
            return []
        games = (game for game in history.games_played(table) if game[0].number >= before.game_start)
        return [hand.number for game in games if history.was_helped(table, game) for hand in game]

    @property
    def ranked_day(self) -> date | None:
        setup = self.after.table.setup
        return setup.day if setup.ranked else None

    @property
    def ranked_result(self) -> tuple[int, date, DailyResult] | None:
        """The player, the day and the result, if this change ended a ranked Daily."""
        if self.ranked_day and self.finished and self.finished[-1].game.is_over:
            return (
                self.after.occupants[SEAT].player_id,
                self.ranked_day,
                DailyResult.of(self.finished[-1].game),
            )
        return None
