"""Help at the table. Every kind marks the game as assisted, and is refused where the table allows none."""

from dataclasses import dataclass

from whist import Card, Seat, View
from whist.analysis import hints
from whist.analysis.reading import read_the_cards
from whist.club.members.member import Member, id_of
from whist.club.tables import moves
from whist.club.tables.events import Event
from whist.club.tables.state import Table
from whist.service.coach.words import ExplanationView, HiddenHandView, Piece, pieces
from whist.service.ports import Executor
from whist.service.tables.requests import AtVersion, PlayCard
from whist.service.tables.tables import Tables
from whist.service.tables.view import GameView, table_view


@dataclass
class AdviceView:
    """How `card` compares with the hint. `gain` is in tricks, of the explanation's card over its rival."""

    card: str
    standing: hints.Standing
    headline: list[Piece]
    explanation: ExplanationView
    gain: float | None
    error: float | None

    @staticmethod
    def of(advice: hints.Advice) -> "AdviceView":
        gain, error = (round(each, 3) for each in advice.gap) if advice.gap else (None, None)
        explanation = ExplanationView.of(advice.explanation, advice.words)
        return AdviceView(
            str(advice.card), advice.standing, pieces(advice.headline), explanation, gain, error
        )


@dataclass
class HintView:
    """`card` is the coach's choice, and `reason` the advice's explanation as plain text."""

    card: str
    reason: str
    advice: AdviceView
    view: GameView


@dataclass
class TableReading:
    hands: list[HiddenHandView]
    view: GameView


@dataclass(frozen=True)
class Hints:
    tables: Tables
    executor: Executor

    def hint(self, member: Member | None, table_id: str, request: AtVersion) -> HintView:
        view, shown = self._helped(member, table_id, request.version)
        return _hint_view(self.executor.run(hints.hint, view), shown)

    def why_not(self, member: Member | None, table_id: str, request: PlayCard) -> HintView:
        card = Card.parse(request.card)
        view, shown = self._helped(member, table_id, request.version, card)
        return _hint_view(self.executor.run(hints.why_not, view, card), shown)

    def reading(self, member: Member | None, table_id: str, request: AtVersion) -> TableReading:
        view, shown = self._helped(member, table_id, request.version)
        return TableReading(list(map(HiddenHandView.of, self.executor.run(read_the_cards, view))), shown)

    def _helped(
        self, member: Member | None, table_id: str, version: int, about: Card | None = None
    ) -> tuple[View, GameView]:
        def ask(table: Table, seat: Seat) -> list[Event]:
            events = moves.hint(table, seat, version)
            # A question that is refused must not mark the game.
            if about:
                hints.require_legal(table.view(seat), about)
            return events

        live = self.tables.move(table_id, member, ask)
        return live.table.view(live.seated.require_seat(id_of(member))), table_view(live, id_of(member))


def _hint_view(advice: hints.Advice, shown: GameView) -> HintView:
    return HintView(str(advice.best), advice.reason, AdviceView.of(advice), shown)
