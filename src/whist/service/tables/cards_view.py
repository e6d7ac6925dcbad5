"""The part of a table's view that shows the hand in play."""

from dataclasses import dataclass, replace
from functools import lru_cache

from whist import Seat, Side, Suit, View
from whist.club.tables.state import FinishedHand, Table
from whist.rules.scoring import Withheld, honours_withheld
from whist.rules.seats import SEATS
from whist.service.hands import BySide, TrickView, written


@dataclass
class ClaimView:
    seat: Seat
    after: int


@dataclass
class WithheldView:
    """Why a side scored less than its honours are worth, if it did."""

    NS: Withheld | None
    EW: Withheld | None


@dataclass
class ResultView:
    """How a finished hand scored, and all four hands as they were dealt, unless the table is sealed."""

    tricks: BySide
    trick_points: BySide
    honours_held: BySide
    honour_points: BySide
    honours_withheld: WithheldView
    before: BySide
    after: BySide
    deal: dict[Seat, list[str]]


@dataclass
class AidView:
    """The ranks of the trumps that the seat has not seen, and the suits that each seat has shown it lacks."""

    trumps_out: list[str]
    voids: dict[Seat, list[Suit]]


@dataclass
class CardsView:
    dealer: Seat | None
    trump: Suit | None
    turned: str | None
    hand: list[str]
    plays: list[str]
    turn: Seat | None
    legal: list[str]
    score: BySide
    hand_number: int
    tricks: list[TrickView]
    trick: TrickView | None
    tricks_won: dict[Seat, int]
    can_claim: bool
    claim: ClaimView | None
    result: ResultView | None
    aid: AidView | None


_NO_CARDS = CardsView(
    **dict.fromkeys(("dealer", "trump", "turned", "turn", "trick", "claim", "result", "aid")),
    hand=[],
    plays=[],
    legal=[],
    tricks=[],
    score=BySide(0, 0),
    hand_number=0,
    tricks_won=dict.fromkeys(SEATS, 0),
    can_claim=False,
)

# Cached, because a finished trick is sent again with every later card of its hand.
_finished_trick = lru_cache(maxsize=16_384)(TrickView.of)


def cards_view(table: Table, seat: Seat | None, *, sealed: bool = False) -> CardsView:
    if table.game is None or seat is None:
        return _NO_CARDS
    view = table.view(seat)
    return CardsView(
        dealer=view.dealer,
        trump=view.trump,
        turned=str(view.turned) if view.turned else None,
        hand=written(view.hand),
        plays=written(view.plays),
        turn=view.turn,
        legal=written(view.legal_cards),
        score=BySide.of(table.game.score),
        hand_number=table.game.hand_number,
        tricks=list(map(_finished_trick, view.tricks)),
        trick=None if view.is_over else TrickView.of(view.trick),
        tricks_won={each: view.tricks_won(each) for each in SEATS},
        can_claim=view.can_claim,
        claim=ClaimView(*table.claim) if table.claim else None,
        result=_result(table.finished[-1], sealed) if view.is_over and table.finished else None,
        aid=_aid(view) if table.can_help else None,
    )


def watched_cards(table: Table) -> CardsView:
    """A watcher's view of the cards: a seat's view, without anything that depends on that seat's own hand."""
    return replace(cards_view(table, Seat.SOUTH), hand=[], legal=[], can_claim=False, aid=None)


def _result(finished: FinishedHand, sealed: bool) -> ResultView:
    tally, game = finished.tally, finished.game
    return ResultView(
        tricks=BySide.of(tally.tricks),
        trick_points=BySide.of(tally.trick_points),
        honours_held=BySide.of(tally.honours_held),
        honour_points=BySide.of(tally.honour_points),
        honours_withheld=WithheldView(*(honours_withheld(game.rules, tally, side) for side in Side)),
        before=BySide.of(tally.before),
        after=BySide.of(tally.after),
        deal={seat: [] if sealed else written(game.hand.deal[seat]) for seat in SEATS},
    )


def _aid(view: View) -> AidView:
    trumps_out = [card.rank.letter for card in view.unseen if card.suit is view.trump]
    return AidView(trumps_out, {seat: sorted(view.voids(seat)) for seat in SEATS})
