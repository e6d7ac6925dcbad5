"""The coach's one verdict on a position. Hints, reviews, puzzles and the analysis board all word this one."""

import sys
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING
from zlib import crc32

from whist.analysis.knowledge import Knowledge
from whist.players import Level
from whist.players.conventions import Convention, guidance
from whist.players.conventions.score import tricks_to_save, tricks_to_win
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.points import BOOK
from whist.rules.view import View

if TYPE_CHECKING:
    from whist.players.hard import Mean, Valuation

MOST_LAYOUTS, MOST_PLAYOUTS = (128, 700) if sys.platform == "emscripten" else (384, 1800)
"""Every card is played out in every layout, so a choice among many cards gets fewer layouts."""

WORSE_TRICKS, WORSE_ERRORS = 0.07, 2.5
"""A worse card loses at least this many tricks to the best, and this many standard errors of that loss."""
MISTAKE_TRICKS, MISTAKE_ERRORS = 0.15, 3
"""The same limits for a mistake."""

_SURER_BY = 0.03
"""A smaller gain in the chance of reaching a goal does not count."""
_GOAL_RANGE = 3
"""A goal is played for once it is this many tricks away."""


class Standing(StrEnum):
    """How a legal card compares with the best one."""

    BEST = "best"
    EQUAL = "equal"
    """No card still in play ranks between the two."""
    CLOSE = "close"
    """The search cannot tell that it is worse."""
    WORSE = "worse"


class Goal(Enum):
    """What a side may be playing for, in a game with a score."""

    WIN = auto()
    SAVE = auto()
    ODD_TRICK = auto()


@dataclass(frozen=True)
class Assessment:
    """Hard's value for every legal card of one position, and what follows from those values."""

    view: View
    values: "Valuation"

    @property
    def best(self) -> Card:
        return self.values.choice

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge(self.view, self.values.layouts[:MOST_LAYOUTS])

    @cached_property
    def ranking(self) -> list[Card]:
        """The legal cards by standing, and then from the most expected tricks to the fewest."""

        def order(card: Card) -> tuple[int, float]:
            return list(Standing).index(self.standing(card)), -self.values.tricks(card).mean

        return sorted(self.view.legal_cards, key=order)

    @cached_property
    def natural_card(self) -> Card:
        """The card that a sound club player would think of first. Medium stands in for that player."""
        return Level.MEDIUM.player().choose(self.view)

    @property
    def tempting_cards(self) -> list[Card]:
        """The natural card, and then a beginner's."""
        return [self.natural_card, Level.EASY.player().choose(self.view)]

    @cached_property
    def tricks_needed(self) -> dict[Goal, int]:
        """How many more tricks the side needs for each goal. With no score there are no goals."""
        stakes, side = self.view.stakes, self.view.seat.side
        if stakes is None:
            return {}
        totals = tricks_to_win(stakes, side), tricks_to_save(stakes, side), BOOK + 1
        return {goal: total - self.view.tricks_won(side) for goal, total in zip(Goal, totals, strict=True)}

    @property
    def is_game_decided(self) -> bool:
        needed = self.tricks_needed
        return bool(needed) and (needed[Goal.WIN] <= 0 or needed[Goal.SAVE] > len(self.view.hand))

    def standing(self, card: Card) -> Standing:
        if card == self.best:
            return Standing.BEST
        if card in self.known.equals(self.best):
            return Standing.EQUAL
        return Standing.WORSE if self.beats(self.best, card) else Standing.CLOSE

    def beats(self, card: Card, rival: Card) -> bool:
        """Whether `card` is clearly better than `rival`, at the score while the game is still open."""
        gains_tricks = _exceeds(self.values.gap(card, rival), WORSE_TRICKS, WORSE_ERRORS)
        if self.is_game_decided:
            return gains_tricks
        if not gains_tricks:
            return self.surer_goal(card, rival) is not None
        return _exceeds(self.values.gap_at_the_score(card, rival), WORSE_TRICKS, WORSE_ERRORS)

    def is_mistake(self, card: Card) -> bool:
        """Whether `card` is much worse than the best, while the game is still open.

        An opening lead that the lessons teach is never a mistake.
        """
        return (
            self.standing(card) is Standing.WORSE
            and _exceeds(self.values.gap_at_the_score(self.best, card), MISTAKE_TRICKS, MISTAKE_ERRORS)
            and not self.is_game_decided
            and card not in dict(guidance(self.view)).get(Convention.OPENING_LEAD, ())
        )

    def surer_goal(self, card: Card, rival: Card) -> Goal | None:
        """The goal that `card` reaches more often than `rival`, where average tricks would not show it."""
        tricks, worth = self.values.gap(card, rival), self.values.gap_at_the_score(card, rival)
        if self.is_game_decided or not _exceeds(worth, max(2 * tricks.mean, WORSE_TRICKS), WORSE_ERRORS):
            return None
        won = self.view.tricks_won(self.view.seat.side)
        for goal, needed in self.tricks_needed.items():
            if 0 < needed <= _GOAL_RANGE and self.values.chance_gap(card, rival, won + needed) > _SURER_BY:
                return goal
        return None


def assess(view: View) -> Assessment:
    """Assess the position of the seat on turn. The same view always gives the same assessment."""
    # Imported here, so that a process that only shows stored reviews never waits for NumPy.
    from whist.players.hard import Budget, value_cards

    count = Count(view)
    choices = len({count.equals(card)[0] for card in view.legal_cards})
    layouts = min(MOST_LAYOUTS, MOST_PLAYOUTS // max(choices, 1))
    # Cards that are still close after that get half as many layouts again.
    return Assessment(view, value_cards(view, seed_of(view), Budget(most=layouts * 3 // 2, least=layouts)))


def seed_of(view: View) -> int:
    """A seed that follows from the cards that the seat has seen."""
    facts = (view.seat, view.dealer, view.trump, view.turned, *view.hand, *view.plays)
    return crc32(" ".join(map(str, facts)).encode())


def _exceeds(gap: "Mean", tricks: float, errors: float) -> bool:
    return gap.mean >= tricks and gap.mean > errors * gap.error
