"""Help at the table. Every kind marks the game as assisted, and is refused where the table allows none."""

from dataclasses import dataclass

from whist import Card, Seat, View
from whist.analysis import hints
from whist.analysis.reading import read_the_cards
from whist.club.members.member import Member, id_of
from whist.club.table import moves
from whist.club.table.events import Event
from whist.club.table.state import Table
from whist.service.coach.words import ExplanationView, HiddenHandView, Piece, pieces
from whist.service.play.requests import AtVersion, Play
from whist.service.play.tables import Tables
from whist.service.play.view import GameView
from whist.service.ports import Thinking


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
    thinking: Thinking

    def hint(self, member: Member | None, table_id: str, asked: AtVersion) -> HintView:
        view, shown = self._helped(member, table_id, asked.version)
        return _hint_view(self.thinking.now(hints.hint, view), shown)

    def why_not(self, member: Member | None, table_id: str, asked: Play) -> HintView:
        card = Card.parse(asked.card)
        view, shown = self._helped(member, table_id, asked.version, card)
        return _hint_view(self.thinking.now(hints.why_not, view, card), shown)

    def reading(self, member: Member | None, table_id: str, asked: AtVersion) -> TableReading:
        view, shown = self._helped(member, table_id, asked.version)
        return TableReading(list(map(HiddenHandView.of, self.thinking.now(read_the_cards, view))), shown)

    def _helped(
        self, member: Member | None, table_id: str, version: int, about: Card | None = None
    ) -> tuple[View, GameView]:
        def ask(table: Table, seat: Seat) -> list[Event]:
            events = moves.hint(table, seat, version)
            # A question that is refused must not mark the game.
            if about:
                hints.require_legal(table.view(seat), about)
            return events

        moment = self.tables.move(table_id, member, ask)
        return moment.table.view(moment.sitting.require_seat(id_of(member))), moment.view(id_of(member))


def _hint_view(advice: hints.Advice, shown: GameView) -> HintView:
    return HintView(str(advice.best), advice.reason, AdviceView.of(advice), shown)
