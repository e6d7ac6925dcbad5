"""Scores, the scoring of one hand, and the score that a hand is played at."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from whist.rules.errors import WhistError
from whist.rules.seats import Side

BOOK = 6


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
        before, tricks, honours = self.before, self.trick_points, self.honour_points
        return Score(before.ns + tricks.ns + honours.ns, before.ew + tricks.ew + honours.ew)


class Scoring(Hashable, Protocol):
    """The part of `Rules` that a player needs, in order to play to the score."""

    @property
    def target(self) -> int: ...

    @property
    def honours(self) -> Honours: ...

    def count(self, tricks: Score, honours_held: Score, before: Score | None = None) -> Tally: ...

    def winner(self, score: Score) -> Side | None: ...


@dataclass(frozen=True, slots=True)
class Stakes:
    """The score before a hand, and the rules by which it will be scored."""

    score: Score
    rules: Scoring
