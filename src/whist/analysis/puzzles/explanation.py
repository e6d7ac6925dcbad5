"""Why a card is right or wrong in a puzzle, from the coach's assessment of the position."""

from whist.analysis import prose
from whist.analysis.assessment import assess
from whist.analysis.explaining import explain_card, explain_preference
from whist.rules.cards import Card
from whist.rules.view import View


def explain_answer(view: View, answers: list[Card], card: Card) -> prose.Prose:
    """A wrong `card` is set against the best answer, and a right one against the most tempting wrong card."""
    assessment = assess(view)
    right = next((each for each in (card, *assessment.ranking) if each in answers), assessment.best)
    wrong = next(
        (each for each in (card, *assessment.tempting_cards, *assessment.ranking) if each not in answers),
        None,
    )
    if wrong is None:
        return explain_card(assessment, card).words(view.seat)
    headline = prose.sentence("The {right} is better than the {wrong}.", None, right=right, wrong=wrong)
    return prose.joined([headline, explain_preference(assessment, right, wrong).words(view.seat)])
