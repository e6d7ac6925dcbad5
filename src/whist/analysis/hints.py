"""Advice during play: Hard's card with its reason, and the answer to "why not this one?".

It depends on the view alone, so asking twice gives the same.
"""

from enum import StrEnum
from typing import NamedTuple

from whist.analysis import prose
from whist.analysis.explaining import Explanation, Kind, explain
from whist.analysis.trials import Gap, Trial, try_out
from whist.players import Level
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.view import View

LEAST_COST = 0.05
"""In tricks. A smaller gap between two cards is not worth a word."""


class Standing(StrEnum):
    """How a card compares with the coach's."""

    BEST = "best"
    EQUAL = "equal"
    CLOSE = "close"
    WORSE = "worse"


_HEADLINES = {
    Standing.BEST: "Play the {card}.",
    Standing.EQUAL: "The {card} is as good as the {best}.",
    Standing.CLOSE: "The {card} would do about as well, but the coach prefers the {best}.",
    Standing.WORSE: "The {best} is better than the {card}.",
}


class Advice(NamedTuple):
    card: Card
    """The card that was asked about, or for a hint the coach's own."""
    best: Card
    standing: Standing
    explanation: Explanation
    gap: Gap | None
    """The tricks that the explanation's card gains on its rival, if it has one."""

    @property
    def headline(self) -> prose.Prose:
        return prose.sentence(
            _HEADLINES[self.standing], self.explanation.seat, card=self.card, best=self.best
        )

    @property
    def words(self) -> prose.Prose:
        if self.explanation.points[0].kind is Kind.ONLY_CARD:
            return prose.sentence("It is the only card you can play.", None)
        return self.explanation.words(self.explanation.seat)

    @property
    def reason(self) -> str:
        return prose.plain(self.words)


def hint(view: View) -> Advice:
    """Hard's card for the seat on turn."""
    return _for_the_best(view, Level.HARD.player().choose(view))


def why_not(view: View, card: Card) -> Advice:
    """How `card` compares with the hint. Raises IllegalPlay unless it can be played now."""
    require_legal(view, card)
    best = Level.HARD.player().choose(view)
    if card == best:
        return _for_the_best(view, best)
    trial = try_out(view, [best, card])
    if card in Count(view).equals(best):
        return Advice(card, best, Standing.EQUAL, explain(view, trial, best, card), None)
    if is_clear(trial.gap_at_the_score(best, card)):
        return Advice(
            card, best, Standing.WORSE, explain(view, trial, best, card, True), trial.gap(best, card)
        )
    # With nothing between them in tricks, the hint's merit is the reason, or failing that the card's own.
    found = [explain(view, trial, best, card), explain(view, trial, best), explain(view, trial, card)]
    explanation = next((each for each in found if each.is_specific), found[-1])
    return Advice(
        card, best, Standing.CLOSE, explanation, trial.gap(best, card) if explanation.rival else None
    )


def require_legal(view: View, card: Card) -> None:
    if card not in view.legal_cards:
        raise IllegalPlay(f"the {card.name} cannot be played now")


def is_clear(gap: Gap) -> bool:
    return gap.mean >= max(LEAST_COST, 1.5 * gap.error)


def tempting(view: View, card: Card) -> list[Card]:
    """The two cards that a learner would most likely play instead of `card`."""
    count, legal = Count(view), view.legal_cards
    suit = [each for each in legal if each.suit is card.suit]
    lows = sorted(legal, key=lambda each: (each not in count.winners(), each.rank))
    cards = [level.player().choose(view) for level in (Level.MEDIUM, Level.EASY)]
    found = [card]
    for each in (*cards, *(each for each in lows if each.suit is not card.suit), suit[0], *reversed(suit)):
        if not any(each in count.equals(earlier) for earlier in found):
            found.append(each)
    return found[1:3]


def in_favour(view: View, trial: Trial, card: Card) -> Explanation:
    """What `card` does that a clearly worse card in the `trial` does not, or else what it does."""
    worse = [rival for rival in trial.tricks if is_clear(trial.gap_at_the_score(card, rival))]
    found = [explain(view, trial, card, rival) for rival in (*worse[:2], None)]
    return max(found, key=lambda each: (each.is_specific, any(p.card == card for p in each.points)))


def _for_the_best(view: View, card: Card) -> Advice:
    trial = try_out(view, [card, *tempting(view, card)])
    explanation = in_favour(view, trial, card)
    return Advice(
        card, card, Standing.BEST, explanation, explanation.rival and trial.gap(card, explanation.rival)
    )
