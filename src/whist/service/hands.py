"""Cards, tricks and whole hands, as they appear in requests and views."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, ClassVar

from whist import Card, Deal, Hand, Score, Seat, Suit, Trick
from whist.rules.cards import PACK
from whist.rules.seats import SEATS

_WRITTEN = {card: str(card) for card in PACK}
_EXAMPLE_DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"


class RequestBody:
    """The base of request dataclasses.

    It makes the OpenAPI description say that unknown fields are refused.
    """

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}


def written(cards: Iterable[Card]) -> list[str]:
    return list(map(_WRITTEN.__getitem__, cards))


@dataclass
class BySide:
    NS: int
    EW: int

    @staticmethod
    def of(score: Score) -> BySide:
        return BySide(score.ns, score.ew)


@dataclass
class TrickView:
    leader: Seat
    cards: list[str]
    winner: Seat | None

    @staticmethod
    def of(trick: Trick) -> TrickView:
        return TrickView(
            trick.leader, written(trick.cards), trick.winner if len(trick.cards) == len(SEATS) else None
        )


@dataclass
class HandRecord(RequestBody):
    """All four hands, and the cards played from them."""

    deal: str = field(metadata={"max_length": 200, "examples": [_EXAMPLE_DEAL]})
    dealer: Seat
    trump: Suit | None
    turned: str | None = None
    plays: list[str] = field(
        default_factory=list, metadata={"max_length": 52, "json_schema_extra": {"default": []}}
    )

    @staticmethod
    def of(hand: Hand) -> HandRecord:
        turned = str(hand.turned) if hand.turned else None
        return HandRecord(str(hand.deal), hand.dealer, hand.trump, turned, written(hand.plays))

    def replayed(self) -> Hand:
        """The hand after its plays. Raises WhistError unless the deal and every card are legal."""
        turned = None if self.turned is None else Card.parse(self.turned)
        dealt = Hand(Deal.parse(self.deal), self.dealer, self.trump, turned)
        return reduce(Hand.play, map(Card.parse, self.plays), dealt)
