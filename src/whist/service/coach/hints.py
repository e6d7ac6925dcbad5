"""Help at the table. Every kind marks the game as assisted, and is refused where the table allows none."""

from dataclasses import dataclass

from whist import Card, Seat, View
from whist.analysis import hints, prose
from whist.analysis.reading import read_the_cards
from whist.club.members.member import Member, id_of
from whist.club.tables import moves
from whist.club.tables.events import Event
from whist.club.tables.state import Table
from whist.service.coach.views import AdviceView, HiddenHandView
from whist.service.ports import Executor
from whist.service.tables.requests import AtVersion, PlayCard
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view


@dataclass
class HintView:
    """`card` is the best card, and `reason` is the advice as plain text."""

    card: str
    reason: str
    advice: AdviceView
    view: GameView


@dataclass
class TableReadingView:
    hands: list[HiddenHandView]
    view: GameView


@dataclass(frozen=True)
class Hints:
    tables: Tables
    executor: Executor

    def hint(self, member: Member | None, table_id: str, request: AtVersion) -> HintView:
        view, shown = self._mark_assisted(member, table_id, request.version)
        return _hint_view(self.executor.run(hints.hint, view), shown)

    def why_not(self, member: Member | None, table_id: str, request: PlayCard) -> HintView:
        card = Card.parse(request.card)
        view, shown = self._mark_assisted(member, table_id, request.version, card)
        return _hint_view(self.executor.run(hints.why_not, view, card), shown)

    def reading(self, member: Member | None, table_id: str, request: AtVersion) -> TableReadingView:
        view, shown = self._mark_assisted(member, table_id, request.version)
        return TableReadingView(list(map(HiddenHandView.of, self.executor.run(read_the_cards, view))), shown)

    def _mark_assisted(
        self, member: Member | None, table_id: str, version: int, about: Card | None = None
    ) -> tuple[View, GameView]:
        """Record that the seat had help, and return its view for the coach and its view for the page."""

        def ask(table: Table, seat: Seat) -> list[Event]:
            events = moves.hint(table, seat, version)
            # A question that is refused must not mark the game.
            if about:
                hints.require_legal(table.view(seat), about)
            return events

        live = self.tables.move(table_id, member, ask)
        return live.table.view(live.seated.require_seat(id_of(member))), table_view(live, id_of(member))


def _hint_view(advice: hints.Advice, shown: GameView) -> HintView:
    return HintView(str(advice.best), prose.plain(advice.words), AdviceView.of(advice), shown)
