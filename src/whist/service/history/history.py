"""A player's finished hands: listing, fetching and exporting them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import groupby, islice
from typing import Literal, NamedTuple

from whist import Seat, Side, Suit
from whist.club import history
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.setup import Mode, Origin
from whist.club.tables.state import FinishedHand
from whist.formats import pbn
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.hands import BySide, HandRecord
from whist.service.history.embargo import Embargo
from whist.service.refusals import InvalidRequest
from whist.service.storage import LinkStore, TableStore
from whist.service.tables.tables import Tables

GAMES_A_PAGE = 15


@dataclass
class HandSummary:
    number: int
    trump: Suit | None
    tricks: BySide


@dataclass
class PastGame:
    id: str
    mode: Mode
    origin: Origin | None
    level: Level
    day: date | None
    played_at: datetime
    seat: Seat
    others: list[str]
    score: BySide
    winner: Side | None
    assisted: bool
    can_share: bool
    hands: list[HandSummary]


@dataclass
class HistoryPage:
    games: list[PastGame]
    next: str | None


@dataclass
class PastPlayer:
    name: str | None = None
    level: Level | None = None


@dataclass
class PastHand:
    hand: HandRecord
    seat: Seat
    players: dict[Seat, PastPlayer]
    chosen: list[int]
    number: int
    hands: int
    can_share: bool
    link: str | None


class Export(NamedTuple):
    file_name: str
    text: str


@dataclass(frozen=True)
class GameHistory:
    tables: Tables
    days: Days
    links: LinkStore | None
    store: TableStore

    def games(self, member: Member | None, before: str | None) -> HistoryPage:
        """A page of games. The cursor names a table and a hand, so that one long table can span pages."""
        if before is not None and not re.fullmatch("[a-z0-9]{1,40}", before):
            raise InvalidRequest("before", "is not valid")
        found = list(islice(self._games_before(member, before), GAMES_A_PAGE + 1)) if member else []
        page = found[:GAMES_A_PAGE]
        return HistoryPage(page, f"{page[-1].id}x{page[-1].hands[0].number}" if found != page else None)

    def hand(self, member: Member | None, table_id: str, number: int) -> PastHand:
        seated = self.tables.load(table_id)
        (seat, finished), table = history.own_hand(seated, id_of(member), number), seated.table
        return PastHand(
            hand=HandRecord.of(finished.game.hand),
            seat=seat,
            players={each: _player(seated, each, number) for each in Seat},
            chosen=history.chosen_plays(table, finished, seat),
            number=number,
            hands=len(table.finished),
            can_share=Embargo(self.days).allows(table, finished),
            link=self.links.played_from(table_id) if self.links else None,
        )

    def export(
        self, member: Member | None, table_id: str, number: int, extent: Literal["hand", "game"]
    ) -> Export:
        seated = self.tables.load(table_id)
        table, hands = seated.table, [history.own_hand(seated, id_of(member), number)[1]]
        if extent == "game":
            game = next(game for game in history.games_played(table) if game[-1].number >= number)
            hands = history.own_hands(seated, id_of(member), game)
        Embargo(self.days).require(table, *hands)
        day = table.setup.day or _played_at(seated).date()
        event = "Whist Club Daily" if table.setup.day else "Whist Club"
        text = pbn.write(
            pbn.Entry(h.game.hand, event, day, _names(seated, h.number), h.number) for h in hands
        )
        return Export(f"whist-{day}-{extent}-{table_id[:4]}-{hands[0].number}.pbn", text)

    def _games_before(self, member: Member, before: str | None) -> Iterator[PastGame]:
        last, _, number = (before or "").partition("x")
        embargo = Embargo(self.days)
        if number.isdecimal():
            yield from (
                game for game in self._games_at(member, last, embargo) if game.hands[0].number < int(number)
            )
        while table_ids := self.store.played(member.id, last or None, GAMES_A_PAGE + 1):
            for last in table_ids:
                yield from self._games_at(member, last, embargo)

    def _games_at(self, member: Member, table_id: str, embargo: Embargo) -> Iterator[PastGame]:
        with suppress(NotFound):
            seated = self.tables.load(table_id)
            for game in reversed(history.games_played(seated.table)):
                # Someone who changed seats during a game gets one entry for each seat.
                for seat, own in groupby(reversed(game), lambda hand: seated.seat_in(hand.number, member.id)):
                    hands = list(own)[::-1]
                    if seat and not seated.sealed and any(seat in hand.attended for hand in hands):
                        yield _past_game(seated, seat, hands, history.was_helped(seated.table, game), embargo)


def _past_game(
    seated: SeatedTable, seat: Seat, hands: list[FinishedHand], assisted: bool, embargo: Embargo
) -> PastGame:
    table, last = seated.table, hands[-1]
    return PastGame(
        id=seated.id,
        mode=table.setup.mode,
        origin=table.setup.origin,
        level=table.setup.level,
        day=table.setup.day,
        played_at=_played_at(seated),
        seat=seat,
        others=[
            occupant.name for each, occupant in seated.people_in(last.number).items() if each is not seat
        ],
        score=BySide.of(last.game.score),
        winner=table.winner if table.format.one_hand else last.game.winner,
        assisted=assisted,
        can_share=embargo.allows(table, *hands),
        hands=[
            HandSummary(hand.number, hand.game.hand.trump, BySide.of(hand.tally.tricks)) for hand in hands
        ],
    )


def _names(seated: SeatedTable, number: int) -> dict[Seat, str]:
    players = {seat: _player(seated, seat, number) for seat in Seat}
    return {seat: each.name or f"{str(each.level).title()} (CPU)" for seat, each in players.items()}


def _player(seated: SeatedTable, seat: Seat, number: int) -> PastPlayer:
    occupant = seated.people_in(number).get(seat)
    return PastPlayer(name=occupant.name) if occupant else PastPlayer(level=seated.table.level_at(seat))


def _played_at(seated: SeatedTable) -> datetime:
    return datetime.fromtimestamp(seated.waiting_since, UTC)
