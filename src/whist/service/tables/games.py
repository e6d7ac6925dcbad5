"""Starting, finding and playing games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

from whist import Card, Deal, Rules, WhistError
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.tables import moves
from whist.club.tables.dealing import hand_from_deal
from whist.club.tables.formats import FORMATS
from whist.club.tables.live_table import LiveTable
from whist.club.tables.setup import Mode, Origin, Setup
from whist.club.tables.waiting import WaitingReason, waiting_reason
from whist.service.ports import Randomness
from whist.service.storage import TableStore
from whist.service.tables.ranked_hands import RankedHands
from whist.service.tables.requests import AtVersion, NewGame, NewPractice, PlayCard
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view


@dataclass
class Waiting:
    why: WaitingReason
    game: GameView


@dataclass
class WaitingDrive:
    id: str
    name: str
    in_play: bool


@dataclass
class CurrentGames:
    """`waiting` has the most urgent first. `finished_solo` is the id of the latest solo game, if it is over.

    With `signed_out`, the request's cookie no longer belongs to any player.
    """

    waiting: list[Waiting]
    finished_solo: str | None
    signed_out: bool
    drives: list[WaitingDrive]
    settings: dict[str, bool | int | str] | None = None
    """The club's copy of the player's settings, or None where there is no club or no player."""
    watching: str | None = None
    """The id of a friends' table that the player is watching, perhaps because their seat was freed."""


@dataclass(frozen=True)
class Games:
    tables: Tables
    store: TableStore
    randomness: Randomness
    openers: dict[Mode, Callable[[Member, NewGame], LiveTable]]
    """How to open each kind of table whose setup the player does not choose, such as the Daily."""
    today: Callable[[], date]
    ranked_hands: RankedHands

    def begin(self, member: Member, request: NewGame) -> GameView:
        return table_view(self.openers.get(Mode(request.mode), self._open)(member, request), member.id)

    def practise(self, member: Member, request: NewPractice) -> GameView:
        if request.hand and request.deal is None:
            hand = request.hand.replayed()
            origin = Origin.RETRY if hand.plays else Origin.REPLAY
        elif request.deal and request.hand is None:
            hand = hand_from_deal(
                Deal.parse(request.deal), request.dealer, request.trumps, self.randomness.shuffler(0)
            )
            origin = Origin.IMPORT
        else:
            raise WhistError("give either a hand or a deal")
        if not hand.held(request.seat):
            raise WhistError(f"{request.seat.name.title()} has no card left to play")
        self.ranked_hands.refuse_deal(member, hand.deal)
        levels = request.level, request.partner_level or request.level
        setup = Setup(
            Mode.PRACTICE, Rules(trumps=request.trumps), *levels, origin=Origin(request.origin or origin)
        )
        return table_view(self.tables.open(member, setup, request.seat, hand), member.id)

    def current(self, member: Member | None, *, signed_out: bool = False) -> CurrentGames:
        if member is None:
            return CurrentGames([], None, signed_out, [])
        today = self.today()
        latest = {mode: self._latest(member, mode) for mode in Mode if FORMATS[mode].most_waiting}
        waiting = [
            Waiting(why, table_view(live, member.id))
            for live_tables in latest.values()
            for live in live_tables
            if (seat := live.seated.seat_of(member.id)) and (why := waiting_reason(live, seat, today))
        ]
        waiting.sort(key=lambda each: list(WaitingReason).index(each.why))
        finished_solo = next((live.seated.id for live in latest[Mode.SOLO] if live.table.is_played_out), None)
        return CurrentGames(waiting, finished_solo, signed_out, [])

    def refresh(self, member: Member | None, table_id: str, *, quiet: bool = False) -> GameView:
        return table_view(self.tables.refresh(table_id, member, quiet=quiet), id_of(member))

    def play(self, member: Member | None, table_id: str, request: PlayCard) -> GameView:
        return self.move(member, table_id, request, partial(moves.play, card=Card.parse(request.card)))

    def move(
        self,
        member: Member | None,
        table_id: str,
        request: AtVersion,
        move: moves.Move,
    ) -> GameView:
        live = self.tables.move(table_id, member, lambda table, seat: move(table, seat, request.version))
        return table_view(live, id_of(member))

    def _open(self, member: Member, request: NewGame) -> LiveTable:
        mode = Mode(request.mode)
        partner_level = request.level if FORMATS[mode].multiplayer else request.partner_level or request.level
        setup = Setup(mode, request.rules.over(Rules()), request.level, partner_level, request.rubber)
        # If the new table's random code is already taken, `resume_or_open` tries again with another.
        return self.tables.resume_or_open(member, lambda: self.tables.open(member, setup))

    def _latest(self, member: Member, mode: Mode) -> list[LiveTable]:
        kind, found = FORMATS[mode], []
        for table_id in self.store.latest(member.id, mode, kind.most_waiting, unfinished=not kind.rematch):
            with suppress(NotFound):
                found.append(self.tables.peek(table_id))
        return found
