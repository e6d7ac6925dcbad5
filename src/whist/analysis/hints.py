"""Advice on one card of an assessed position: a hint, or the answer to "Why not this card?"."""

from typing import NamedTuple

from whist.analysis import prose
from whist.analysis.assessment import Assessment, Standing, assess
from whist.analysis.explaining import Explanation, explain_card, explain_convention, explain_preference
from whist.rules.cards import Card
from whist.rules.errors import IllegalPlay
from whist.rules.view import View


class Advice(NamedTuple):
    """How `card` compares with the best card, and why."""

    card: Card
    best: Card
    standing: Standing
    explanation: Explanation
    """It explains `best` if that is preferred, and otherwise `card`."""
    loss: float
    """The tricks that `card` gives up to `best` on average. It can be negative."""
    error: float
    """The standard error of `loss`."""
    verb: str
    """How a hint tells the player to play `best`: lead, play, ruff with or throw."""

    @property
    def is_unconventional(self) -> bool:
        """Whether `card` does as well, but `best` is the card that partner expects."""
        return self.standing is not Standing.WORSE and self.explanation.card != self.card

    @property
    def headline(self) -> prose.Prose:
        if self.standing is Standing.BEST:
            words = "{verb} the {card}."
        elif self.standing is Standing.WORSE:
            words = "The {best} is better than the {card}."
        elif self.is_unconventional:
            words = "The {best} is the conventional card, though the {card} would do about as well."
        elif self.standing is Standing.EQUAL:
            words = "The {card} and the {best} are [equals]."
        else:
            words = "There is nothing to choose between the {card} and the {best}."
        return prose.sentence(words, None, card=self.card, best=self.best, verb=self.verb)

    @property
    def words(self) -> prose.Prose:
        """The headline and then the explanation, addressed to the seat on turn."""
        return prose.joined([self.headline, self.explanation.words(self.explanation.seat)])

    @property
    def reason(self) -> str:
        """The explanation as plain text, addressed to the seat on turn."""
        return prose.plain(self.explanation.words(self.explanation.seat))


def hint(view: View) -> Advice:
    assessment = assess(view)
    return advise(assessment, assessment.best)


def why_not(view: View, card: Card) -> Advice:
    """Raises IllegalPlay unless `card` can be played now."""
    require_legal(view, card)
    return advise(assess(view), card)


def require_legal(view: View, card: Card) -> None:
    if card not in view.legal_cards:
        raise IllegalPlay(f"the {card.name} cannot be played now")


def advise(assessment: Assessment, card: Card) -> Advice:
    best, standing = assessment.best, assessment.standing(card)
    if standing is Standing.WORSE:
        explanation = explain_preference(assessment, best, card)
    else:
        explanation = explain_convention(assessment, best, card) or explain_card(assessment, card)
    loss, error = assessment.values.gap(best, card)
    return Advice(
        card, best, standing, explanation, round(loss, 3), round(error, 3), _verb(assessment.view, best)
    )


def _verb(view: View, card: Card) -> str:
    if not view.trick.cards:
        return "lead"
    if card.suit is view.trick.led:
        return "play"
    if card.suit is not view.trump:
        return "throw"
    return "ruff with" if view.trick.best and card.beats(view.trick.best, view.trump) else "play"
