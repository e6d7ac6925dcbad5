"""Links that let a friend play a finished deal and compare results."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist import Rules, Seat, Suit
from whist.club import history
from whist.club.errors import Conflict, NotFound
from whist.club.members.member import Member, id_of
from whist.club.tables.cpu_turns import cpu_seed
from whist.club.tables.live_table import LiveTable
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.setup import Mode, Origin, Setup
from whist.players import Level
from whist.service.daily.days import Days
from whist.service.hands import HandRecord
from whist.service.history.embargo import Embargo
from whist.service.members.storage import MemberStore
from whist.service.ports import Randomness
from whist.service.storage import LinkStore, PlayedHand
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view

_GONE = "this link leads to no deal: it is mistyped, or its maker has deleted their games"


@dataclass
class Link:
    token: str


@dataclass
class DealResult:
    """One player's result with a shared deal.

    `assisted` is also true if they had seen the cards. `won` and `hand` are null until the caller has played.
    """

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
    randomness: Randomness

    def make(self, member: Member | None, table_id: str, number: int) -> Link:
        seated = self.tables.load(table_id)
        seat, finished = history.own_hand(seated, id_of(member), number)
        Embargo(self.days).require(seated.table, finished)
        sharer = seated.people_in(number)[seat]
        return Link(
            self.store.token_for(PlayedHand(sharer.player_id, table_id, number), self.randomness.token(8))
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
        (seated, seat), makers = self._seated(original), result(original)
        if not makers.is_you and self.members.access(original.player_id).hidden:
            makers.name = "A player"
        trump = history.finished_hand(seated.table, original.deal_number).game.hand.trump
        return SharedDeal(seat, trump, seated.table.setup.level, makers, results, yours)

    def play(self, member: Member, token: str) -> GameView:
        original = self._original(token)
        if original.player_id == member.id:
            raise Conflict("this is your own deal: replay it from its review")
        source, seat = self._seated(original)
        table, number = source.table, original.deal_number
        hand, levels = (
            history.finished_hand(table, number).game.hand,
            (table.setup.level, table.level_at(seat.partner)),
        )
        # The new table's only hand is number 1, and `cpu_seed` adds that, so it gets the original's seed.
        seed, rules = cpu_seed(source, number) - 1, Rules(trumps=table.setup.rules.trumps)
        setup = Setup(Mode.PRACTICE, rules, *levels, origin=Origin.LINK, seed=seed, script=hand.plays)

        def resumed_or_new() -> str | LiveTable:
            if attempt := self.store.attempt(token, member.id):
                return attempt.table_id
            return self.tables.open(
                member, setup, seat, hand.rewind(), partial(self.store.enter, token, member.id)
            )

        return table_view(self.tables.resume_or_open(member, resumed_or_new), member.id)

    def _original(self, token: str) -> PlayedHand:
        if token.isascii() and token.isalnum() and (found := self.store.original(token)):
            return found
        raise NotFound(_GONE)

    def _seated(self, played: PlayedHand) -> tuple[SeatedTable, Seat]:
        seated = self.tables.load(played.table_id)
        if seat := seated.seat_in(played.deal_number, played.player_id):
            return seated, seat
        raise NotFound(_GONE)

    def _result(self, member: Member | None, played: PlayedHand, *, shows_cards: bool) -> DealResult:
        """Raises NotFound while the hand is unfinished."""
        seated, seat = self._seated(played)
        finished = history.finished_hand(seated.table, played.deal_number)
        hand = finished.game.hand
        return DealResult(
            name=seated.people_in(played.deal_number)[seat].name,
            tricks=hand.tricks_won(seat.side),
            assisted=finished.assisted or seated.table.setup.cards_were_seen,
            is_you=played.player_id == id_of(member),
            won=[trick.winner.side is seat.side for trick in hand.tricks] if shows_cards else None,
            hand=HandRecord.of(hand) if shows_cards else None,
        )
