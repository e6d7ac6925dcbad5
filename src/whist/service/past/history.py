"""A player's finished hands: listing, fetching and exporting them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import groupby, islice
from typing import Literal, NamedTuple

from whist import Seat, Side, Suit
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import past
from whist.club.table.setup import Mode, Origin
from whist.club.table.sitting import Sitting
from whist.club.table.state import FinishedHand
from whist.formats import pbn
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.hands import BySide, HandRecord
from whist.service.past.embargo import Embargo
from whist.service.play.tables import Tables
from whist.service.storage import LinkStore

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
    may_travel: bool
    hands: list[HandSummary]


@dataclass
class History:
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
    may_travel: bool
    link: str | None


class Export(NamedTuple):
    file_name: str
    text: str


@dataclass(frozen=True)
class Past:
    tables: Tables
    days: Days
    links: LinkStore | None

    def games(self, member: Member | None, before: str | None) -> History:
        """A page of games. It ends at a table's id and the number of a hand, so a long table spans pages."""
        found = list(islice(self._games_before(member, before), GAMES_A_PAGE + 1)) if member else []
        page = found[:GAMES_A_PAGE]
        return History(page, f"{page[-1].id}x{page[-1].hands[0].number}" if found != page else None)

    def hand(self, member: Member | None, table_id: str, number: int) -> PastHand:
        sitting = self.tables.load(table_id)
        (seat, finished), table = past.own_hand(sitting, id_of(member), number), sitting.table
        return PastHand(
            hand=HandRecord.of(finished.game.hand),
            seat=seat,
            players={each: _player(sitting, each, number) for each in Seat},
            chosen=past.chosen_plays(table, finished, seat),
            number=number,
            hands=len(table.finished),
            may_travel=Embargo(self.days).allows(table, finished),
            link=self.links.played_from(table_id) if self.links else None,
        )

    def export(
        self, member: Member | None, table_id: str, number: int, extent: Literal["hand", "game"]
    ) -> Export:
        sitting = self.tables.load(table_id)
        table, hands = sitting.table, [past.own_hand(sitting, id_of(member), number)[1]]
        if extent == "game":
            game = next(game for game in past.games_played(table) if game[-1].number >= number)
            hands = past.own_hands(sitting, id_of(member), game)
        Embargo(self.days).require(table, *hands)
        day = table.setup.day or _played_at(sitting).date()
        event = "Whist Club Daily" if table.setup.day else "Whist Club"
        text = pbn.write(
            pbn.Entry(h.game.hand, event, day, _names(sitting, h.number), h.number) for h in hands
        )
        return Export(f"whist-{day}-{extent}-{table_id[:4]}-{hands[0].number}.pbn", text)

    def _games_before(self, member: Member, before: str | None) -> Iterator[PastGame]:
        last, _, number = (before or "").partition("x")
        embargo = Embargo(self.days)
        if number.isdecimal():
            yield from (
                game for game in self._games_at(member, last, embargo) if game.hands[0].number < int(number)
            )
        while table_ids := self.tables.store.played(member.id, last or None, GAMES_A_PAGE + 1):
            for last in table_ids:
                yield from self._games_at(member, last, embargo)

    def _games_at(self, member: Member, table_id: str, embargo: Embargo) -> Iterator[PastGame]:
        with suppress(NotFound):
            sitting = self.tables.load(table_id)
            for game in reversed(past.games_played(sitting.table)):
                # Someone who changed seats in mid-game has a line for each.
                for seat, own in groupby(
                    reversed(game), lambda hand: sitting.seat_in(hand.number, member.id)
                ):
                    hands = list(own)[::-1]
                    if seat and not sitting.sealed and any(seat in hand.attended for hand in hands):
                        yield _past_game(sitting, seat, hands, past.was_helped(sitting.table, game), embargo)


def _past_game(
    sitting: Sitting, seat: Seat, hands: list[FinishedHand], assisted: bool, embargo: Embargo
) -> PastGame:
    table, last = sitting.table, hands[-1]
    return PastGame(
        id=sitting.id,
        mode=table.setup.mode,
        origin=table.setup.origin,
        level=table.setup.level,
        day=table.setup.day,
        played_at=_played_at(sitting),
        seat=seat,
        others=[sitter.name for each, sitter in sitting.people_in(last.number).items() if each is not seat],
        score=BySide.of(last.game.score),
        winner=table.winner if table.format.one_hand else last.game.winner,
        assisted=assisted,
        may_travel=embargo.allows(table, *hands),
        hands=[
            HandSummary(hand.number, hand.game.hand.trump, BySide.of(hand.tally.tricks)) for hand in hands
        ],
    )


def _names(sitting: Sitting, number: int) -> dict[Seat, str]:
    players = {seat: _player(sitting, seat, number) for seat in Seat}
    return {seat: each.name or f"{str(each.level).title()} (CPU)" for seat, each in players.items()}


def _player(sitting: Sitting, seat: Seat, number: int) -> PastPlayer:
    sitter = sitting.people_in(number).get(seat)
    return PastPlayer(name=sitter.name) if sitter else PastPlayer(level=sitting.table.level_at(seat))


def _played_at(sitting: Sitting) -> datetime:
    return datetime.fromtimestamp(sitting.waiting_since, UTC)
