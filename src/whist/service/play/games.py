"""Starting, finding and playing games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whist import Card, Deal, Rules, WhistError
from whist.club.errors import NotFound
from whist.club.members.member import Member, id_of
from whist.club.table import moves
from whist.club.table.dealing import hand_from_deal
from whist.club.table.formats import FORMATS
from whist.club.table.setup import Mode, Origin, Setup
from whist.club.table.waiting import Why, why_waiting
from whist.service.play.requests import AtVersion, NewGame, NewPractice, Play
from whist.service.play.tables import Tables
from whist.service.play.view import GameView, Moment


@dataclass
class Waiting:
    why: Why
    game: GameView


@dataclass
class WaitingDrive:
    id: str
    name: str


@dataclass
class CurrentGames:
    """`waiting` has the most urgent first. `signed_out` says that the cookie sent is no longer anyone's."""

    solo: GameView | None
    friends: GameView | None
    waiting: list[Waiting]
    signed_out: bool
    drives: list[WaitingDrive]
    settings: dict[str, bool | int | str] | None = None
    """The club's copy of the player's settings, or None where there is no club or no player."""


@dataclass(frozen=True)
class Games:
    tables: Tables
    openers: dict[Mode, Callable[[Member, NewGame], Moment]]
    """For the kinds of table that a player does not set up for themselves."""

    def begin(self, member: Member, asked: NewGame) -> GameView:
        return self.openers.get(Mode(asked.mode), self._open)(member, asked).view(member.id)

    def practise(self, member: Member, asked: NewPractice) -> GameView:
        if asked.hand and asked.deal is None:
            hand = asked.hand.replayed()
            origin = Origin.RETRY if hand.plays else Origin.REPLAY
        elif asked.deal and asked.hand is None:
            hand = hand_from_deal(
                Deal.parse(asked.deal), asked.dealer, asked.trumps, self.tables.chance.shuffler(0)
            )
            origin = Origin.IMPORT
        else:
            raise WhistError("give either a hand or a deal")
        if not hand.held(asked.seat):
            raise WhistError(f"{asked.seat.name.title()} has no card left to play")
        levels = asked.level, asked.partner_level or asked.level
        setup = Setup(
            Mode.PRACTICE, Rules(trumps=asked.trumps), *levels, origin=Origin(asked.origin or origin)
        )
        return self.tables.open(member, setup, asked.seat, hand).view(member.id)

    def current(self, member: Member | None, *, signed_out: bool = False) -> CurrentGames:
        if member is None:
            return CurrentGames(None, None, [], signed_out, [])
        latest = {mode: self._latest(member, mode) for mode in Mode if FORMATS[mode].listed}
        waiting = [
            Waiting(why, moment.view(member.id))
            for moments in latest.values()
            for moment in moments
            if (seat := moment.sitting.seat_of(member.id)) and (why := why_waiting(moment.presence, seat))
        ]
        solo = (moment.view(member.id) for moment in latest[Mode.SOLO])
        friends = (each.view(member.id) for each in latest[Mode.FRIENDS][:1] if not each.table.is_played_out)
        waiting.sort(key=lambda each: list(Why).index(each.why))
        return CurrentGames(next(solo, None), next(friends, None), waiting, signed_out, [])

    def look(self, member: Member | None, table_id: str, *, quiet: bool = False) -> GameView:
        return self.tables.look(table_id, member, quiet=quiet).view(id_of(member))

    def play(self, member: Member | None, table_id: str, asked: Play) -> GameView:
        return self.move(member, table_id, asked, partial(moves.play, card=Card.parse(asked.card)))

    def move(
        self,
        member: Member | None,
        table_id: str,
        asked: AtVersion,
        move: moves.Move,
    ) -> GameView:
        moment = self.tables.move(table_id, member, lambda table, seat: move(table, seat, asked.version))
        return moment.view(id_of(member))

    def _open(self, member: Member, asked: NewGame) -> Moment:
        mode = Mode(asked.mode)
        partner_level = asked.level if FORMATS[mode].gathers else asked.partner_level or asked.level
        setup = Setup(mode, asked.rules.over(Rules()), asked.level, partner_level, asked.rubber)
        # Should its code be another table's, it is opened again with a new one.
        return self.tables.attempt(member, lambda: self.tables.open(member, setup))

    def _latest(self, member: Member, mode: Mode) -> list[Moment]:
        kind, found = FORMATS[mode], []
        for table_id in self.tables.store.latest(member.id, mode, kind.listed, unfinished=not kind.rematch):
            with suppress(NotFound):
                found.append(self.tables.glance(table_id))
        return found
