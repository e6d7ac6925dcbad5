"""What explains one of partner's cards, from partner's own view."""

from typing import NamedTuple

from whist.analysis import judging, prose, trials
from whist.analysis.explaining import Explanation, explain
from whist.analysis.hints import is_clear
from whist.analysis.review import Choice
from whist.players import Level
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.rules.view import View

_DEPARTED = "The usual card is the {usual} (“{rule}”), but {me} expected more from the {card}."
_STRAYED = "The usual card is the {usual} (“{rule}”), and there was little between that and the {card}."


class Account(NamedTuple):
    words: prose.Prose
    explanation: Explanation


def why(view: View, card: Card, reader: Seat | None, level: Level | None = None) -> Account:
    """`view` is the one from which `card` was chosen, by a CPU player of `level` if one did."""
    expected = trials.expectations(view)
    note = judging.note(view, card, expected)
    explanation = note.explanation
    headline: prose.Prose = ()
    if note.is_mistake or note.is_hard:
        headline = Choice(view, card, expected, note=note).headline(reader)
    if level is Level.HARD and not note.is_mistake and (left := trials.departure(view, card)):
        trial = trials.try_out(view, [card, left.card])
        has_gained = is_clear(trial.gap_at_the_score(card, left.card))
        facts = {"me": view.seat, "card": card, "usual": left.card, "rule": left.convention.value}
        headline = prose.sentence(_DEPARTED if has_gained else _STRAYED, reader, **facts)
        # Set against one of its equals, a card would lose the reason for its suit.
        if has_gained and left.card not in Count(view).equals(card):
            explanation = explain(view, trial, card, left.card)
    return Account(prose.joined([headline, explanation.words(reader)]), explanation)
