"""The coach's words, and the facts behind them, as views."""

from dataclasses import dataclass

from whist import Card, Seat, Suit
from whist.analysis.explaining import Explanation, Ground, Point
from whist.analysis.prose import Prose
from whist.analysis.reading import HiddenHand


@dataclass
class Piece:
    """A run of words. It may be the name of a `card`, or a `term` of the glossary."""

    text: str
    card: str | None
    term: str | None


@dataclass
class PointView:
    """One sentence as data. `mine` is another card of the same hand, and `theirs` another seat's."""

    kind: str
    ground: Ground
    card: str
    mine: str | None
    theirs: str | None
    seat: Seat | None
    suit: Suit
    number: int | None
    chance: float | None

    @staticmethod
    def of(point: Point) -> "PointView":
        kind, card, mine, theirs, seat, suit, number, _, chance = point
        cards = str(card), _written(mine), _written(theirs)
        return PointView(kind.name.lower(), kind.ground, *cards, seat, suit or card.suit, number, chance)


@dataclass
class ExplanationView:
    """Why to play `card`, and not `rival` if there is one."""

    card: str
    rival: str | None
    points: list[PointView]
    words: list[Piece]

    @staticmethod
    def of(explanation: Explanation, words: Prose) -> "ExplanationView":
        points = list(map(PointView.of, explanation.points))
        return ExplanationView(str(explanation.card), _written(explanation.rival), points, pieces(words))


@dataclass
class HiddenHandView:
    """`honours` is the chance of each unseen ace, king, queen and jack: 0 or 1 only where that is certain."""

    seat: Seat
    certain: list[list[Piece]]
    suggested: list[list[Piece]]
    honours: dict[str, float]

    @staticmethod
    def of(hand: HiddenHand) -> "HiddenHandView":
        certain, suggested = (
            [pieces(clue.words) for clue in each] for each in (hand.certain, hand.suggested)
        )
        honours = {str(card): chance for card, chance in hand.honours.items()}
        return HiddenHandView(hand.seat, certain, suggested, honours)


def pieces(prose: Prose) -> list[Piece]:
    return [Piece(text, _written(card), term) for text, card, term in prose]


def _written(card: Card | None) -> str | None:
    return str(card) if card else None
