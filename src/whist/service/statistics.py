"""A player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from whist.club.members.member import Member, id_of
from whist.club.statistics.luck import Luck, luck
from whist.club.statistics.totals import CountedHand, Totals, by_category, split
from whist.club.tables.formats import Category
from whist.service.ports import Clock
from whist.service.storage import StatisticsStore


@dataclass
class Period:
    """`every_game` has the keys all, easy, medium, hard, daily and friends, and includes assisted games.

    `totals` has the same keys for unassisted games only, and a key "assisted" for the rest.
    `luck` has the keys trumps, high_cards and aces.
    """

    totals: dict[str, Totals]
    every_game: dict[str, Totals]
    luck: dict[str, Luck]


@dataclass
class Statistics:
    player: str | None
    all_time: Period
    session: Period
    session_started: datetime | None


@dataclass(frozen=True)
class StatisticsService:
    store: StatisticsStore
    clock: Clock

    def statistics(self, member: Member | None) -> Statistics:
        all_time, session, started = self.store.record(id_of(member))
        since = None if started is None else datetime.fromtimestamp(started, UTC)
        return Statistics(member.handle if member else None, _period(all_time), _period(session), since)

    def reset_session(self, member: Member | None) -> Statistics:
        if member:
            self.store.reset_session(member.id, self.clock())
        return self.statistics(member)


def _period(hands: Sequence[CountedHand]) -> Period:
    hands = [hand for hand in hands if hand.category != Category.DRIVE]
    return Period(split(hands), by_category(hands), luck(hands))
