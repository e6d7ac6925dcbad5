"""Keeps the coach from being asked about a hand that is being played where hints are refused."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from whist import Card, Deal, Seat
from whist.club.errors import NotAllowed, NotFound
from whist.club.members.member import Member
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.service.storage import TableStore
from whist.service.tables.tables import Tables

_NAMES = {Mode.DAILY: "a Daily", Mode.DRIVE: "a drive"}
_MOST_TABLES = 30


@dataclass(frozen=True)
class RankedHands:
    tables: Tables
    store: TableStore

    def refuse(self, member: Member | None, *holdings: Collection[Card]) -> None:
        """Raises NotAllowed if one of `holdings` is the member's own thirteen cards in such a hand.

        The other three hands are never compared, since a refusal would then confirm a guess at them.
        """
        for mode, cards in self._in_play(member) if member else ():
            if any(set(holding) == cards for holding in holdings):
                raise NotAllowed(f"you are playing these cards in {_NAMES[mode]}: finish that hand first")

    def refuse_deal(self, member: Member | None, deal: Deal) -> None:
        self.refuse(member, *(deal[seat] for seat in Seat))

    def _in_play(self, member: Member) -> Iterator[tuple[Mode, set[Card]]]:
        for mode in _NAMES:
            for table_id in self.store.latest(member.id, mode, _MOST_TABLES, unfinished=True):
                with suppress(NotFound):
                    seated = self.tables.load(table_id)
                    table, seat = seated.table, seated.seat_of(member.id)
                    # A Daily that is being replayed counts for nothing, and its first game can be reviewed.
                    if (
                        seat
                        and table.game
                        and table.status is Status.PLAYING
                        and not table.setup.cards_were_seen
                    ):
                        yield mode, set(table.game.hand.deal[seat])
