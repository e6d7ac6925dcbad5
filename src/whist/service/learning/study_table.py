"""A lesson's or a puzzle's cards as a table's view, so that the page plays them at its real table."""

from dataclasses import replace

from whist import Seat, View
from whist.analysis.lessons.ending import Ending
from whist.club.tables.events import Arranged
from whist.club.tables.live_table import LiveTable, Timeouts
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.setup import Mode, Setup
from whist.club.tables.state import Status, Table
from whist.service.hands import TrickView, written
from whist.service.tables.view import GameView, SeatView, table_view


def study_table(cards: View | Ending, seat: Seat, portrait: str | None) -> GameView:
    empty = SeatedTable("study", Table.replay([Arranged(Setup(Mode.PRACTICE))]), {}, 0)
    seats = {each: SeatView("cpu", present=True) for each in Seat}
    view = replace(
        table_view(LiveTable(empty, 0, Timeouts()), None),
        status=Status.PLAYING,
        seat=seat,
        seats=seats | {seat: SeatView("person", present=True, portrait=portrait)},
        can_help=False,
        hand_number=1,
        trump=cards.trump,
        plays=written(cards.plays),
        turn=cards.turn,
        legal=written(cards.legal_cards),
        tricks=list(map(TrickView.of, cards.tricks)),
        trick=TrickView.of(cards.trick) if cards.turn else None,
        tricks_won={each: cards.tricks_won(each) for each in Seat},
    )
    if isinstance(cards, Ending):
        dealer = (cards.tricks[0] if cards.tricks else cards.trick).leader.right
        return replace(view, hand=written(cards.held(seat)), dealer=dealer)
    turned = str(cards.turned) if cards.turned else None
    return replace(view, hand=written(cards.hand), dealer=cards.dealer, turned=turned)
