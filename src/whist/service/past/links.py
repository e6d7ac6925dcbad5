"""Links that let a friend play a finished deal, and compare."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist import Rules, Seat, Suit
from whist.club.errors import Conflict, NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import past
from whist.club.table.cpu_turns import cpu_seed
from whist.club.table.setup import Mode, Origin, Setup
from whist.club.table.sitting import Sitting
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.hands import HandRecord
from whist.service.past.embargo import Embargo
from whist.service.play.tables import Tables
from whist.service.play.view import GameView, Moment
from whist.service.storage import LinkStore, MemberStore, Performance

_GONE = "this link leads to no deal: it is mistyped, or its maker has deleted their games"


@dataclass
class Link:
    token: str


@dataclass
class DealResult:
    """`assisted` includes having seen the cards. `won` and `hand` are null until the caller has played."""

    name: str
    tricks: int
    assisted: bool
    is_you: bool
    won: list[bool] | None
    hand: HandRecord | None


@dataclass
class OwnAttempt:
    id: str
    number: int
    is_over: bool


@dataclass
class SharedDeal:
    seat: Seat
    trump: Suit | None
    level: Level
    original: DealResult
    attempts: list[DealResult]
    yours: OwnAttempt | None


@dataclass(frozen=True)
class Links:
    store: LinkStore
    members: MemberStore
    tables: Tables
    days: Days

    def make(self, member: Member | None, table_id: str, number: int) -> Link:
        sitting = self.tables.load(table_id)
        seat, finished = past.own_hand(sitting, id_of(member), number)
        Embargo(self.days).require(sitting.table, finished)
        sharer = sitting.people_in(number)[seat]
        return Link(
            self.store.token_for(Performance(sharer.player_id, table_id, number), self.tables.chance.token(8))
        )

    def compare(self, member: Member | None, token: str) -> SharedDeal:
        original, attempts = self._original(token), self.store.latest_attempts(token)
        own, yours = self.store.attempt(token, id_of(member)), None
        if own and own not in attempts:
            attempts.append(own)
        if own := original if original.player_id == id_of(member) else own:
            is_over = len(self._seated(own)[0].table.finished) >= own.deal_number
            yours = OwnAttempt(own.table_id, own.deal_number, is_over)
        result, results = partial(self._result, member, shows_cards=bool(yours and yours.is_over)), []
        for attempt in attempts:
            with suppress(NotFound):
                results.append(result(attempt))
        results.sort(key=lambda each: (-each.tricks, each.assisted))
        (sitting, seat), makers = self._seated(original), result(original)
        if not makers.is_you and self.members.access(original.player_id).hidden:
            makers.name = "A player"
        trump = past.finished_hand(sitting.table, original.deal_number).game.hand.trump
        return SharedDeal(seat, trump, sitting.table.setup.level, makers, results, yours)

    def play(self, member: Member, token: str) -> GameView:
        original = self._original(token)
        if original.player_id == member.id:
            raise Conflict("this is your own deal: replay it from its review")
        source, seat = self._seated(original)
        table, number = source.table, original.deal_number
        hand, levels = (
            past.finished_hand(table, number).game.hand,
            (table.setup.level, table.level_at(seat.partner)),
        )
        # The attempt's only hand is its first, and is to have the seed that the original had.
        seed, rules = cpu_seed(source, number) - 1, Rules(trumps=table.setup.rules.trumps)
        setup = Setup(Mode.PRACTICE, rules, *levels, origin=Origin.LINK, seed=seed, script=hand.plays)

        def resumed_or_new() -> str | Moment:
            if attempt := self.store.attempt(token, member.id):
                return attempt.table_id
            return self.tables.open(
                member, setup, seat, hand.rewind(), partial(self.store.enter, token, member.id)
            )

        return self.tables.attempt(member, resumed_or_new).view(member.id)

    def _original(self, token: str) -> Performance:
        if token.isascii() and token.isalnum() and (found := self.store.original(token)):
            return found
        raise NotFound(_GONE)

    def _seated(self, performance: Performance) -> tuple[Sitting, Seat]:
        sitting = self.tables.load(performance.table_id)
        if seat := sitting.seat_in(performance.deal_number, performance.player_id):
            return sitting, seat
        raise NotFound(_GONE)

    def _result(self, member: Member | None, performance: Performance, *, shows_cards: bool) -> DealResult:
        """Raises NotFound while the hand is unfinished."""
        sitting, seat = self._seated(performance)
        finished = past.finished_hand(sitting.table, performance.deal_number)
        hand = finished.game.hand
        return DealResult(
            name=sitting.people_in(performance.deal_number)[seat].name,
            tricks=hand.tricks_won(seat.side),
            assisted=finished.assisted or sitting.table.setup.cards_were_seen,
            is_you=performance.player_id == id_of(member),
            won=[trick.winner.side is seat.side for trick in hand.tricks] if shows_cards else None,
            hand=HandRecord.of(hand) if shows_cards else None,
        )
