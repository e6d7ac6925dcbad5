"""Whole hands on their way to and from a player: how they are written, and which may leave the club."""

from __future__ import annotations

from functools import reduce
from typing import Annotated

from pydantic import Field

from whist import Card, Deal, Hand, Seat, Suit
from whist.club import daily
from whist.club.errors import NotAllowed
from whist.club.table import FinishedHand, Table
from whist.server.requests import Body
from whist.server.services import Services
from whist.server.views import written
from whist.store.daily import seed_of

CardText = Annotated[str, Field(max_length=8, examples=["CT"])]
DealText = Annotated[
    str,
    Field(max_length=200, examples=["N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"]),
]


class HandRecord(Body):
    """All four hands, and the cards played from them."""

    deal: DealText
    dealer: Seat
    trump: Suit | None
    turned: CardText | None = None
    plays: list[CardText] = Field(default=[], max_length=52)

    @staticmethod
    def of(hand: Hand) -> HandRecord:
        turned = str(hand.turned) if hand.turned else None
        return HandRecord(
            deal=str(hand.deal),
            dealer=hand.dealer,
            trump=hand.trump,
            turned=turned,
            plays=written(hand.plays),
        )

    def replayed(self) -> Hand:
        """Raises WhistError unless the deal and every card are legal."""
        turned = None if self.turned is None else Card.parse(self.turned)
        return reduce(
            Hand.play,
            map(Card.parse, self.plays),
            Hand(Deal.parse(self.deal), self.dealer, self.trump, turned),
        )


class Embargo:
    """What may not be linked to or exported yet: today's Daily, even when replayed as practice."""

    def __init__(self, club: Services) -> None:
        self._today = club.daily.today()
        with club.database.read() as connection:
            seed = seed_of(connection, self._today)
        numbers = range(1, daily.MOST_HANDS + 1)
        self._deals = {daily.dealt_hand(seed, number).deal for number in numbers} if seed else set()

    def allows(self, table: Table, *hands: FinishedHand) -> bool:
        is_open = table.setup.day is not None and table.setup.day >= self._today
        return not is_open and all(hand.game.hand.deal not in self._deals for hand in hands)

    def require(self, table: Table, *hands: FinishedHand) -> None:
        if not self.allows(table, *hands):
            raise NotAllowed("a Daily's deals can be shared and exported once its day is over")
