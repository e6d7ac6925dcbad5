"""Points for tricks and honours, and the options that a game is played under."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from whist.rules.cards import Rank
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.points import BOOK, Honours, Score, Tally
from whist.rules.seats import Side
from whist.rules.trumps import Trumps

TARGETS = (5, 7, 9)
_HONOUR_POINTS = {3: 2, 4: 4}

Withheld = Literal["game_over", "capped", "one_short"]


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of a game. The defaults are classic whist to 5, without honours."""

    target: int = 5
    honours: Honours = Honours.OFF
    trumps: Trumps = Trumps.LAST_CARD

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise WhistError(f"the target must be 5, 7 or 9, not {self.target!r}")
        object.__setattr__(self, "target", int(self.target))
        object.__setattr__(self, "honours", Honours(self.honours))
        object.__setattr__(self, "trumps", Trumps(self.trumps))

    def score(self, hand: Hand, before: Score | None = None) -> Score:
        """The score after the finished `hand`, starting from `before` or from nothing."""
        return self.tally(hand, before).after

    def tally(self, hand: Hand, before: Score | None = None) -> Tally:
        """Like `score`, but with the tricks and honours itemised."""
        if not hand.is_over:
            raise WhistError("a hand cannot be scored until it is over")
        tricks = Score(*(hand.tricks_won(side) for side in Side))
        return self.count(tricks, Score(*(_honours_dealt(hand, side) for side in Side)), before)

    def count(self, tricks: Score, honours_held: Score, before: Score | None = None) -> Tally:
        """The tally of any hand that ends with these tricks and these honours."""
        before = before or Score()
        trick_points = Score(*(max(0, tricks[side] - BOOK) for side in Side))
        so_far, honour_points = before + trick_points, Score()
        if self.winner(so_far) is None:
            honour_points = Score(
                *(self._honour_points(honours_held[side], before[side], so_far[side]) for side in Side)
            )
        return Tally(before, tricks, trick_points, honours_held, honour_points)

    def winner(self, score: Score) -> Side | None:
        """The side that has reached the target, if one has."""
        return Side.NS if score.ns >= self.target else Side.EW if score.ew >= self.target else None

    def _honour_points(self, held: int, before: int, with_tricks: int) -> int:
        points, one_short = _HONOUR_POINTS.get(held, 0), self.target - 1
        match self.honours:
            case Honours.OFF:
                return 0
            case Honours.CAPPED:
                return min(points, one_short - with_tricks)
            case Honours.TRADITIONAL:
                return 0 if before == one_short else points


def honours_withheld(rules: Rules, tally: Tally, side: Side) -> Withheld | None:
    """Why a side scored less than its honours are worth, if it did."""
    worth = _HONOUR_POINTS.get(tally.honours_held[side], 0)
    if rules.honours is Honours.OFF or tally.honour_points[side] == worth:
        return None
    if rules.winner(tally.before + tally.trick_points):
        return "game_over"
    return "capped" if rules.honours is Honours.CAPPED else "one_short"


def _honours_dealt(hand: Hand, side: Side) -> int:
    cards = (card for seat in side.seats for card in hand.deal[seat])
    return sum(card.suit is hand.trump and card.rank >= Rank.JACK for card in cards)
