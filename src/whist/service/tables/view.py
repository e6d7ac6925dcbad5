"""The view of a table that a player is sent. Its cards come only from what their seat may know."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from whist import Honours, Rules, Seat, Side
from whist.club.tables.events import Phrase
from whist.club.tables.live_table import LiveTable, Wait
from whist.club.tables.seated_table import VisitorStatus
from whist.club.tables.setup import Clocks, DriveHand, Mode, Origin
from whist.club.tables.state import Status, Table
from whist.players import Level
from whist.rules.seats import SEATS
from whist.service.hands import BySide
from whist.service.tables.cards_view import CardsView, cards_view, watched_cards


@dataclass
class SeatView:
    """Who is in a seat. `left` means that they chose to leave, and `stand_in` that a CPU plays for them."""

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

    multiplayer: bool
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
    watching: VisitorStatus | None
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
    """The caller took this seat after the hand on show had ended, so its result is not theirs."""


def table_view(live: LiveTable, player_id: int | None) -> GameView:
    """The table as this player may see it, from their seat, as a watcher or as a stranger."""
    watcher = live.seated.watcher(player_id)
    return _view(live, live.seated.seat_of(player_id), watcher.status if watcher else None)


# Cached because the answer to a move and the mover's socket both need the same view.
@lru_cache(maxsize=256)
def _view(live: LiveTable, seat: Seat | None, watching: VisitorStatus | None) -> GameView:
    seated, clock = live.seated, live.countdown
    table, setup, kind = seated.table, seated.table.setup, seated.table.format
    return GameView(
        **vars(watched_cards(table) if watching else cards_view(table, seat, sealed=seated.sealed)),
        id=seated.id,
        version=table.version,
        mode=setup.mode,
        format=FormatView(kind.multiplayer, kind.one_hand, kind.rematch),
        origin=setup.origin,
        status=table.status,
        seat=seat,
        seats={each: _seat(live, each) for each in SEATS},
        host=live.host,
        watching=watching,
        watchers=[WatcherView(w.number, w.name, w.status is VisitorStatus.ASKING) for w in live.watchers],
        between_games=table.is_between_games,
        clocks=setup.clocks,
        code=seated.code,
        countdown=clock and CountdownView(round(clock.ends_at - live.now, 1), clock.seats, clock.reason),
        rules=setup.rules,
        target=setup.rules.target,
        honours=setup.rules.honours,
        level=setup.level,
        partner_level=setup.partner_level,
        rubber=_rubber(table) if setup.rubber else None,
        daily=DailyView(setup.day, setup.ranked) if setup.day else None,
        drive=setup.drive,
        sealed=seated.sealed,
        deal_number=table.deal_number,
        can_help=table.can_help,
        can_undo=table.can_undo,
        assisted=table.assisted,
        winner=table.winner,
        new_seat=seat is not None and table.game is not None and table.held_since(seat) > table.deal_number,
    )


def _seat(live: LiveTable, seat: Seat) -> SeatView:
    table, occupant = live.table, live.seated.occupants.get(seat)
    if occupant is None:
        if table.status is Status.WAITING:
            return SeatView("empty")
        name = dict(zip(SEATS, table.setup.cpu_names, strict=False)).get(seat)
        return SeatView("cpu", name, level=table.level_at(seat), present=True, ready=True)
    return SeatView(
        "person",
        name=occupant.name,
        present=seat in live.present,
        ready=seat in table.ready,
        stand_in=live.has_stand_in(seat),
        left=occupant.has_left,
        portrait=occupant.portrait,
        said=next((said.phrase for said in reversed(table.said) if said.seat is seat), None),
    )


def _rubber(table: Table) -> RubberView:
    rubber = table.rubber
    won = [WonGameView(game.winner, BySide.of(game.score), game.value) for game in rubber.games]
    return RubberView(won, rubber.winner, rubber.points)
