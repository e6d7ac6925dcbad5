"""What a player is sent. It is an allow-list, and its cards come from the seat's view alone."""

from collections import deque
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from typing import Literal

from pydantic import BaseModel

from whist import Card, Honours, Rules, Score, Seat, Side, Suit, Trick, View
from whist.club.attendance import Attendance, Reason
from whist.club.setup import Mode
from whist.club.table import FinishedHand, Status, Table
from whist.players import Level
from whist.rules.seats import SEATS
from whist.store.players import Member


class BySide(BaseModel):
    NS: int = 0
    EW: int = 0

    @staticmethod
    def of(score: Score) -> "BySide":
        return BySide(NS=score.ns, EW=score.ew)


class TrickView(BaseModel):
    leader: Seat
    cards: list[str]
    winner: Seat | None

    @staticmethod
    def of(trick: Trick) -> "TrickView":
        winner = trick.winner if len(trick.cards) == len(SEATS) else None
        return TrickView(leader=trick.leader, cards=written(trick.cards), winner=winner)


class ClaimView(BaseModel):
    seat: Seat
    after: int


class ResultView(BaseModel):
    """How a finished hand scored, and all four hands as they were dealt."""

    tricks: BySide
    trick_points: BySide
    honours_held: BySide
    honour_points: BySide
    before: BySide
    after: BySide
    deal: dict[Seat, list[str]]


class SeatView(BaseModel):
    kind: Literal["person", "cpu", "empty"]
    name: str | None = None
    level: Level | None = None
    present: bool = False
    ready: bool = False
    stand_in: bool = False


class CountdownView(BaseModel):
    seconds: float
    seats: tuple[Seat, ...]
    reason: Reason


class WonGameView(BaseModel):
    winner: Side
    score: BySide
    value: int


class RubberView(BaseModel):
    games: list[WonGameView]
    winner: Side | None
    points: int | None


class AidView(BaseModel):
    """The ranks of the trumps that the seat has not seen, and the suits that each seat has shown it lacks."""

    trumps_out: list[str]
    voids: dict[Seat, list[Suit]]


class DailyView(BaseModel):
    day: date
    ranked: bool


class GameView(BaseModel):
    """A table as one seat may know it. The fields from `dealer` on are empty until the first deal."""

    id: str
    version: int
    mode: Mode
    status: Status
    seat: Seat | None
    seats: dict[Seat, SeatView]
    host: Seat | None
    code: str | None
    countdown: CountdownView | None
    rules: Rules
    target: int
    honours: Honours
    level: Level
    partner_level: Level
    rubber: RubberView | None
    daily: DailyView | None
    deal_number: int
    can_help: bool
    can_undo: bool
    assisted: bool
    winner: Side | None

    dealer: Seat | None = None
    trump: Suit | None = None
    turned: str | None = None
    hand: list[str] = []
    plays: list[str] = []
    turn: Seat | None = None
    legal: list[str] = []
    score: BySide = BySide()
    hand_number: int = 0
    tricks: list[TrickView] = []
    trick: TrickView | None = None
    tricks_won: dict[Seat, int] = dict.fromkeys(SEATS, 0)
    can_claim: bool = False
    claim: ClaimView | None = None
    result: ResultView | None = None
    aid: AidView | None = None


# A trick is sent again with every later card of its hand.
_finished_trick = lru_cache(maxsize=16_384)(TrickView.of)
_latest: deque[tuple[Attendance, Member | None, GameView]] = deque(maxlen=16)


def view_for(attendance: Attendance, member: Member | None) -> GameView:
    # After a card the same view is wanted twice, for the answer and for the socket.
    for known, viewer, view in tuple(_latest):
        if known is attendance and viewer == member:
            return view
    view = _view(attendance, member)
    _latest.append((attendance, member, view))
    return view


def _view(attendance: Attendance, member: Member | None) -> GameView:
    sitting, table, setup = attendance.sitting, attendance.sitting.table, attendance.sitting.table.setup
    seat, clock = sitting.seat_of(member.id if member else None), attendance.countdown
    fields = {
        "id": sitting.id,
        "version": table.version,
        "mode": setup.mode,
        "status": table.status,
        "seat": seat,
        "seats": {each: _seat(attendance, each) for each in SEATS},
        "host": attendance.host,
        "code": sitting.code,
        "countdown": clock and {**clock._asdict(), "seconds": round(clock.ends_at - attendance.now, 1)},
        "rules": setup.rules,
        "target": setup.rules.target,
        "honours": setup.rules.honours,
        "level": setup.level,
        "partner_level": setup.partner_level,
        "rubber": _rubber(table) if setup.rubber else None,
        "daily": setup.day and {"day": setup.day, "ranked": setup.ranked},
        "deal_number": table.deal_number,
        "can_help": table.can_help,
        "can_undo": table.can_undo,
        "assisted": table.assisted,
        "winner": table.winner,
    }
    return GameView.model_validate(fields | _play(table, seat))


def written(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def _play(table: Table, seat: Seat | None) -> dict[str, object]:
    if table.game is None or seat is None:
        return {}
    view = table.view(seat)
    return {
        "dealer": view.dealer,
        "trump": view.trump,
        "turned": view.turned and str(view.turned),
        "hand": written(view.hand),
        "plays": written(view.plays),
        "turn": view.turn,
        "legal": written(view.legal_cards),
        "score": BySide.of(table.game.score),
        "hand_number": table.game.hand_number,
        "tricks": list(map(_finished_trick, view.tricks)),
        "trick": None if view.is_over else TrickView.of(view.trick),
        "tricks_won": {each: view.tricks_won(each) for each in SEATS},
        "can_claim": view.can_claim,
        "claim": table.claim and table.claim._asdict(),
        "result": _result(table.finished[-1]) if view.is_over else None,
        "aid": _aid(view) if table.can_help else None,
    }


def _result(finished: FinishedHand) -> ResultView:
    tally, deal = finished.tally, finished.game.hand.deal
    return ResultView(
        tricks=BySide.of(tally.tricks),
        trick_points=BySide.of(tally.trick_points),
        honours_held=BySide.of(tally.honours_held),
        honour_points=BySide.of(tally.honour_points),
        before=BySide.of(tally.before),
        after=BySide.of(tally.after),
        deal={seat: written(deal[seat]) for seat in SEATS},
    )


def _aid(view: View) -> AidView:
    trumps_out = [card.rank.letter for card in view.unseen if card.suit is view.trump]
    return AidView(trumps_out=trumps_out, voids={seat: sorted(view.voids(seat)) for seat in SEATS})


def _seat(attendance: Attendance, seat: Seat) -> SeatView:
    table, sitter = attendance.sitting.table, attendance.sitting.sitters.get(seat)
    if sitter is None:
        if table.status is Status.WAITING:
            return SeatView(kind="empty")
        return _cpu_seat(table.level_at(seat))
    return SeatView(
        kind="person",
        name=sitter.name,
        present=seat in attendance.present,
        ready=seat in table.ready,
        stand_in=attendance.has_stand_in(seat),
    )


@cache
def _cpu_seat(level: Level) -> SeatView:
    return SeatView(kind="cpu", level=level, present=True, ready=True)


def _rubber(table: Table) -> RubberView:
    rubber = table.rubber
    won = [WonGameView(winner=g.winner, score=BySide.of(g.score), value=g.value) for g in rubber.games]
    return RubberView(games=won, winner=rubber.winner, points=rubber.points)
