"""Why a card is right or wrong in a puzzle, from the coach's assessment of the position."""

from typing import NamedTuple

from whist.analysis import prose
from whist.analysis.assessment import Assessment, Goal, assess
from whist.analysis.explaining import Basis, Explanation, explain_card, explain_preference
from whist.analysis.puzzles.extra_trick import ExtraTrick, extra_trick
from whist.rules.cards import Card
from whist.rules.view import View

_GOALS = {Goal.WIN: "to win the game", Goal.SAVE: "to save the game"}


class Comparison(NamedTuple):
    """Why a right card beats a wrong one."""

    explanation: Explanation
    """The coach's reasons, leaving the score aside."""
    extra: ExtraTrick | None
    outcome: prose.Prose
    """Which trick or goal is at stake, and how often each card gets it. Empty if no one thing is."""
    is_complete: bool
    """Whether it gives a real reason, and says what the right card does and where the wrong one fails."""


def tempting_card(assessment: Assessment, answers: list[Card]) -> Card:
    """The wrong card that a player is likeliest to choose."""
    return next(card for card in (*assessment.tempting_cards, *assessment.ranking) if card not in answers)


def compare(assessment: Assessment, right: Card, wrong: Card) -> Comparison:
    view = assessment.view
    scoreless = View(view.seat, view.dealer, view.trump, view.hand, view.plays, view.turned)
    explanation = explain_preference(Assessment(scoreless, assessment.values), right, wrong)
    extra = None if view.stakes else extra_trick(assessment, right, wrong)
    outcome = (
        _goal_words(assessment, right, wrong) if view.stakes else extra.words(view.trump) if extra else ()
    )
    reasons = [reason for reason in explanation.reasons if reason.kind.basis is not Basis.RESULT]
    named = {card for reason in reasons for card in (reason.card, reason.mine)}
    names_both = right in named and not named.isdisjoint(assessment.known.equals(wrong))
    return Comparison(explanation, extra, outcome, names_both or bool(reasons and outcome))


def explain_answer(view: View, answers: list[Card], card: Card) -> prose.Prose:
    """A wrong `card` is set against the best answer, and a right one against the most tempting wrong card."""
    assessment = assess(view)
    if set(answers) >= set(view.legal_cards):
        return explain_card(assessment, card).words(view.seat)
    right = next(each for each in (card, *assessment.ranking) if each in answers)
    wrong = tempting_card(assessment, answers) if card in answers else card
    explanation, _, outcome, _ = compare(assessment, right, wrong)
    headline = prose.sentence("The {right} is better than the {wrong}.", None, right=right, wrong=wrong)
    reasons = explanation.words(view.seat) if explanation.is_specific or not outcome else ()
    return prose.joined([headline, reasons, outcome])


def _goal_words(assessment: Assessment, right: Card, wrong: Card) -> prose.Prose:
    """How often each card wins or saves the game, whichever of the two they differ in more."""
    view, values = assessment.view, assessment.values

    def chance(card: Card, goal: Goal) -> float:
        total = view.tricks_won(view.seat.side) + assessment.tricks_needed[goal]
        return float((values.outcomes[values.usual_equal[card]].mean > total - 0.5).mean())

    goal = max(_GOALS, key=lambda goal: chance(right, goal) - chance(wrong, goal))
    needed = assessment.tricks_needed[goal]
    return prose.sentence(
        "Your side needs {needed:more trick} {goal}. "
        "The {right} gets {them} {surer}, and the {wrong} {riskier}.",
        None,
        needed=needed,
        goal=_GOALS[goal],
        them="it" if needed == 1 else "them",
        right=right,
        wrong=wrong,
        surer=chance(right, goal),
        riskier=chance(wrong, goal),
    )
