"""Points for tricks and honours, and the options that a game is played under."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from whist.rules.cards import Rank
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.seats import Side
from whist.rules.trumps import Trumps

BOOK = 6
TARGETS = (5, 7, 9)
_HONOUR_POINTS = {3: 2, 4: 4}


class Honours(StrEnum):
    """Whether the ace, king, queen and jack of trumps score for the side that was dealt them."""

    OFF = "off"
    CAPPED = "capped"
    """They lift a side to one point short of the target at most."""
    TRADITIONAL = "traditional"
    """They can win the game, but not for a side that began the hand one point short."""


@dataclass(frozen=True, slots=True)
class Score:
    """A number for each side. `score[side]` reads one, and scores add."""

    ns: int = 0
    ew: int = 0

    def __post_init__(self) -> None:
        if self.ns < 0 or self.ew < 0:
            raise WhistError(f"a score cannot be negative, as {self.ns}-{self.ew} is")

    def __getitem__(self, side: Side) -> int:
        return self.ns if Side(side) is Side.NS else self.ew

    def __add__(self, other: Score) -> Score:
        return Score(self.ns + other.ns, self.ew + other.ew)


@dataclass(frozen=True, slots=True)
class Tally:
    """How one finished hand was scored."""

    before: Score
    tricks: Score
    trick_points: Score
    honours_held: Score
    honour_points: Score

    @property
    def after(self) -> Score:
        return self.before + self.trick_points + self.honour_points


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of a game. The defaults are classic whist to 5, without honours."""

    target: int = 5
    honours: Honours = Honours.OFF
    trumps: Trumps = Trumps.LAST_CARD

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise WhistError(f"the target must be 5, 7 or 9, not {self.target!r}")
        object.__setattr__(self, "honours", Honours(self.honours))
        object.__setattr__(self, "trumps", Trumps(self.trumps))

    def score(self, hand: Hand, before: Score | None = None) -> Score:
        """The score after the finished `hand`, starting from `before` or from nothing."""
        return self.tally(hand, before).after

    def tally(self, hand: Hand, before: Score | None = None) -> Tally:
        """The same as `score`, with the working."""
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


@dataclass(frozen=True, slots=True)
class Stakes:
    """What a hand is played for: the score before it, and the rules that will count it."""

    score: Score
    rules: Rules


def _honours_dealt(hand: Hand, side: Side) -> int:
    cards = (card for seat in side.seats for card in hand.deal[seat])
    return sum(card.suit is hand.trump and card.rank >= Rank.JACK for card in cards)
