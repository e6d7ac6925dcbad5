"""Reading the lessons in `course/`. docs/learning.md describes their format."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

from whist.analysis.lessons.ending import MOST_CARDS, Ending
from whist.analysis.prose import Piece, Prose
from whist.rules.cards import PACK, Card, Suit, in_order
from whist.rules.deal import Deal, parse_holding
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.points import Score
from whist.rules.seats import Seat
from whist.rules.trick import Trick

LEARNER = Seat.SOUTH
_CARD = re.compile(r"([♠♥♦♣](?:10|[2-9JQKA]))")


@dataclass(frozen=True)
class Turn:
    """One of the learner's turns. A test checks the cards that it calls `right` against the solver."""

    say: str
    right: tuple[Card, ...]
    wrong: dict[Card, str]
    """Why each card would be wrong."""


@dataclass(frozen=True)
class Position:
    start: Ending
    names_trumps: bool
    earlier: Score
    """The tricks that each side is said to have taken already."""
    goal: int
    turns: tuple[Turn, ...]
    done: str
    points: Score | None
    """The game's score, in a position that turns on it."""


@dataclass(frozen=True)
class Lesson:
    """A lesson has small `positions`, or else a whole `hand`."""

    id: str
    title: str
    summary: str
    teaches: tuple[str, ...]
    positions: tuple[Position, ...]
    hand: Hand | None
    hints: bool


@cache
def course() -> dict[str, Lesson]:
    lessons = map(read_lesson, sorted(Path(__file__).with_name("course").glob("*.toml")))
    return {lesson.id: lesson for lesson in lessons}


def read_lesson(file: Path) -> Lesson:
    """Raises WhistError, naming the file and the fault."""
    try:
        fields = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        hand = fields.get("hand", {})
        return Lesson(
            id=file.stem.partition("-")[2],
            title=fields["title"],
            summary=fields["summary"],
            teaches=tuple(fields.get("teaches", ())),
            positions=tuple(map(_position, fields.get("position", ()))),
            hand=_hand(hand) if hand else None,
            hints=hand.get("hints", False),
        )
    except KeyError as missing:
        raise WhistError(f"{file.name}: {missing} is missing or unknown") from None
    except ValueError as error:
        raise WhistError(f"{file.name}: {error}") from None


def with_cards(text: str) -> Prose:
    """A teacher's sentence, in which ♠K is a card."""
    parts = _CARD.split(" ".join(text.split()))
    cards = (Card.parse(part) if place % 2 else None for place, part in enumerate(parts))
    return tuple(
        Piece(card.name, card) if card else Piece(part)
        for part, card in zip(parts, cards, strict=True)
        if part
    )


def _position(fields: dict[str, Any]) -> Position:
    hands = tuple(in_order(parse_holding(fields[seat.name.lower()].replace(" ", ""))) for seat in Seat)
    cards = [card for hand in hands for card in hand]
    if len(set(cards)) < len(cards) or len(set(map(len, hands))) > 1 or len(hands[0]) > MOST_CARDS:
        raise WhistError(
            f"each seat needs the same number of cards, up to {MOST_CARDS}, and no card may come twice"
        )
    trumps = fields.get("trumps")
    trick = Trick(Seat[fields["leader"].upper()], None if trumps in (None, "none") else Suit[trumps.upper()])
    turns = tuple(map(_turn, fields["turn"]))
    start = reduce(Ending.play, _cards(fields.get("played", "")), Ending(hands, trick))
    earlier = Score(*fields.get("earlier", ()))
    points = Score(*fields["points"]) if "points" in fields else None
    return Position(start, bool(trumps), earlier, fields["goal"], turns, fields["done"], points)


def _turn(fields: dict[str, Any]) -> Turn:
    """`wrong` is one sentence for every wrong card, or a table of them by the cards that they explain."""
    wrong = fields.get("wrong", {})
    if isinstance(wrong, str):
        return Turn(fields["say"], _cards(fields["right"]), dict.fromkeys(PACK, wrong))
    by_card = {card: sentence for cards, sentence in wrong.items() for card in _cards(cards)}
    return Turn(fields["say"], _cards(fields["right"]), by_card)


def _hand(fields: dict[str, Any]) -> Hand:
    deal = Deal({seat: parse_holding(fields[seat.name.lower()].replace(" ", "")) for seat in Seat})
    turned = Card.parse(fields["turned"])
    return Hand(deal, Seat[fields["dealer"].upper()], turned.suit, turned)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))
