"""What a player is sent. It is an allow-list, and its cards come from the seat's view alone."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from whist import Honours, Rules, Seat, Side
from whist.club.table.events import Phrase
from whist.club.table.presence import Presence, Wait
from whist.club.table.setup import Clocks, DriveHand, Mode, Origin
from whist.club.table.sitting import Standing
from whist.club.table.state import Status, Table
from whist.players import Level
from whist.rules.seats import SEATS
from whist.service.hands import BySide
from whist.service.play.cards_view import CardsView, cards_view, watched_cards


@dataclass
class SeatView:
    """`left` is someone who said goodbye, and `stand_in` says that a CPU player is playing for them."""

    kind: Literal["person", "cpu", "empty"]
    name: str | None = None
    level: Level | None = None
    present: bool = False
    ready: bool = False
    stand_in: bool = False
    left: bool = False
    portrait: str | None = None
    said: Phrase | None = None


@dataclass
class WatcherView:
    number: int
    name: str
    wants_seat: bool


@dataclass
class CountdownView:
    seconds: float
    seats: tuple[Seat, ...]
    reason: Wait


@dataclass
class WonGameView:
    winner: Side
    score: BySide
    value: int


@dataclass
class RubberView:
    games: list[WonGameView]
    winner: Side | None
    points: int | None


@dataclass
class DailyView:
    day: date
    ranked: bool


@dataclass
class FormatView:
    """Whether this kind of table has a lobby and clocks, ends after one hand, and can be played again."""

    gathers: bool
    one_hand: bool
    rematch: bool


@dataclass
class GameView(CardsView):
    """A table as one seat may know it. The fields from `dealer` to `aid` are empty until the first deal."""

    id: str
    version: int
    mode: Mode
    format: FormatView
    origin: Origin | None
    status: Status
    seat: Seat | None
    seats: dict[Seat, SeatView]
    host: Seat | None
    watching: Standing | None
    watchers: list[WatcherView]
    between_games: bool
    clocks: Clocks
    code: str | None
    countdown: CountdownView | None
    rules: Rules
    target: int
    honours: Honours
    level: Level
    partner_level: Level
    rubber: RubberView | None
    daily: DailyView | None
    drive: DriveHand | None
    sealed: bool
    deal_number: int
    can_help: bool
    can_undo: bool
    assisted: bool
    winner: Side | None
    new_seat: bool = False
    """The seat was taken after the hand on show had ended, so its result is somebody else's."""


class Moment:
    """A table just as it was looked at or changed. An answer and a socket share each view of it."""

    def __init__(self, presence: Presence) -> None:
        self.presence, self.sitting, self.table = presence, presence.sitting, presence.sitting.table
        self._views: dict[Seat | Standing | None, GameView] = {}

    def view(self, player_id: int | None) -> GameView:
        seat = self.sitting.seat_of(player_id)
        watching = watcher.standing if (watcher := self.sitting.watcher(player_id)) else None
        if (viewer := seat or watching) not in self._views:
            self._views[viewer] = _view(self.presence, seat, watching)
        return self._views[viewer]


def _view(presence: Presence, seat: Seat | None, watching: Standing | None) -> GameView:
    sitting, clock = presence.sitting, presence.countdown
    table, setup, kind = sitting.table, sitting.table.setup, sitting.table.format
    return GameView(
        **vars(watched_cards(table) if watching else cards_view(table, seat, sealed=sitting.sealed)),
        id=sitting.id,
        version=table.version,
        mode=setup.mode,
        format=FormatView(kind.gathers, kind.one_hand, kind.rematch),
        origin=setup.origin,
        status=table.status,
        seat=seat,
        seats={each: _seat(presence, each) for each in SEATS},
        host=presence.host,
        watching=watching,
        watchers=[WatcherView(w.number, w.name, w.standing is Standing.ASKING) for w in presence.watchers],
        between_games=table.is_between_games,
        clocks=setup.clocks,
        code=sitting.code,
        countdown=clock and CountdownView(round(clock.ends_at - presence.now, 1), clock.seats, clock.reason),
        rules=setup.rules,
        target=setup.rules.target,
        honours=setup.rules.honours,
        level=setup.level,
        partner_level=setup.partner_level,
        rubber=_rubber(table) if setup.rubber else None,
        daily=DailyView(setup.day, setup.ranked) if setup.day else None,
        drive=setup.drive,
        sealed=sitting.sealed,
        deal_number=table.deal_number,
        can_help=table.can_help,
        can_undo=table.can_undo,
        assisted=table.assisted,
        winner=table.winner,
        new_seat=seat is not None and table.game is not None and table.held_since(seat) > table.deal_number,
    )


def _seat(presence: Presence, seat: Seat) -> SeatView:
    table, sitter = presence.sitting.table, presence.sitting.sitters.get(seat)
    if sitter is None:
        if table.status is Status.WAITING:
            return SeatView("empty")
        return SeatView("cpu", level=table.level_at(seat), present=True, ready=True)
    return SeatView(
        "person",
        name=sitter.name,
        present=seat in presence.present,
        ready=seat in table.ready,
        stand_in=presence.has_stand_in(seat),
        left=sitter.has_left,
        portrait=sitter.portrait,
        said=next((said.phrase for said in reversed(table.said) if said.seat is seat), None),
    )


def _rubber(table: Table) -> RubberView:
    rubber = table.rubber
    won = [WonGameView(game.winner, BySide.of(game.score), game.value) for game in rubber.games]
    return RubberView(won, rubber.winner, rubber.points)
