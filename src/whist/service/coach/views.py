"""The coach's words, as the routes return them."""

from dataclasses import dataclass

from whist import Seat
from whist.analysis.assessment import Standing
from whist.analysis.hints import Advice
from whist.analysis.prose import Prose
from whist.analysis.reading import HiddenHand


@dataclass
class PieceView:
    """A run of words. It may be the name of a `card`, or a `term` of the glossary."""

    text: str
    card: str | None
    term: str | None


def pieces(prose: Prose) -> list[PieceView]:
    return [PieceView(text, str(card) if card else None, term) for text, card, term in prose]


@dataclass
class ExplanationView:
    """Why to play `card`."""

    card: str
    words: list[PieceView]


@dataclass
class AdviceView:
    """How `card` compares with the best card, which takes `gain` ± `error` tricks more on average."""

    card: str
    standing: Standing
    headline: list[PieceView]
    explanation: ExplanationView
    gain: float
    error: float

    @staticmethod
    def of(advice: Advice) -> "AdviceView":
        explanation = advice.explanation
        shown = ExplanationView(str(explanation.card), pieces(explanation.words(explanation.seat)))
        return AdviceView(
            str(advice.card), advice.standing, pieces(advice.headline), shown, advice.loss, advice.error
        )


@dataclass
class HiddenHandView:
    """`honours` is the chance of each unseen ace, king, queen and jack: 0 or 1 only where that is certain."""

    seat: Seat
    certain: list[list[PieceView]]
    suggested: list[list[PieceView]]
    honours: dict[str, float]

    @staticmethod
    def of(hand: HiddenHand) -> "HiddenHandView":
        certain = [pieces(clue.words) for clue in hand.certain]
        suggested = [pieces(clue.words) for clue in hand.suggested]
        honours = {str(card): chance for card, chance in hand.honours.items()}
        return HiddenHandView(hand.seat, certain, suggested, honours)
