"""One card that was played: was it a mistake, by what its seat could know, and why?"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from whist.analysis.explaining import Explanation, Kind, Point, explain
from whist.analysis.explaining.score import for_the_score, no_loss_at_the_score
from whist.analysis.hints import LEAST_COST, in_favour, tempting
from whist.analysis.trials import Expectation, Gap, Trial, try_out
from whist.players import Level
from whist.players.conventions import Convention, guidance
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.view import View

NOISE_ERRORS = 3
"""A mistake's loss is more than this many standard errors: the best of several cards flatters itself."""
LEAST_MISTAKE = 0.15
"""And at least this many tricks, since more samples would not cure an error in Hard's own judgement."""


class Note(NamedTuple):
    """The coach's word on a card. For a mistake, the explanation is of the better card."""

    explanation: Explanation
    is_mistake: bool = False
    is_hard: bool = False
    """It was the right card, where a sound club player would have made a mistake."""

    def written(self) -> list[Any]:
        return [self.explanation.written(), self.is_mistake, self.is_hard]

    @staticmethod
    def read(written: list[Any]) -> "Note":
        return Note(Explanation.read(written[0]), *written[1:])


def ranking(card: Card, expected: Mapping[Card, Expectation]) -> list[Card]:
    """The legal cards, best first. Among equals the `card` played comes first, and then the lowest."""
    return sorted(expected, key=lambda each: (-expected[each].tricks, each != card, each.rank))


def loses_tricks(card: Card, expected: Mapping[Card, Expectation]) -> bool:
    """Whether `card` is a mistake for a side that wants only the most tricks."""
    most = max(each.tricks for each in expected.values())
    return _is_serious(Gap(most - expected[card].tricks, expected[card].gap_error))


def note(view: View, card: Card, expected: Mapping[Card, Expectation]) -> Note:
    if len(expected) == 1:
        return Note(Explanation(view.seat, card, None, (Point(Kind.ONLY_CARD, card),)))
    best, usual = _as_a_player_would(view, ranking(card, expected)[0]), Level.MEDIUM.player().choose(view)
    if card in Count(view).equals(best):
        best = card
    trial = try_out(view, [card, best, *tempting(view, card)][: 4 if best == card else 3])
    # These layouts are fresh, so they also catch a loss that was only noise in the first ones.
    if loses_tricks(card, expected) and trial.gap(best, card).mean >= LEAST_COST:
        if _is_advised(view, card):
            return Note(in_favour(view, trial, card))
        if not _is_excused(view, trial, card, best):
            return Note(explain(view, trial, best, card, against=True), is_mistake=True)
        excuse = for_the_score(view, trial, card, best) or no_loss_at_the_score(view, card, best)
        return Note(Explanation(view.seat, card, best, (excuse,)))
    for other in trial.tricks:
        if _is_serious(trial.gap_at_the_score(other, card)) and for_the_score(view, trial, other, card):
            if _is_advised(view, card):
                break
            return Note(explain(view, trial, other, card, against=True), is_mistake=True)
    is_hard = best == card and loses_tricks(usual, expected) and not _is_excused(view, trial, usual, card)
    return Note(in_favour(view, trial, card), is_hard=is_hard and not _is_advised(view, usual))


def _is_serious(gap: Gap) -> bool:
    return gap.mean >= LEAST_MISTAKE and gap.mean > NOISE_ERRORS * gap.error


def _is_advised(view: View, card: Card) -> bool:
    """The coach never blames the card that its hint gives, or an opening lead that its lessons teach."""
    is_taught = card in dict(guidance(view)).get(Convention.OPENING_LEAD, ())
    return is_taught or Level.HARD.player().choose(view) in Count(view).equals(card)


def _is_excused(view: View, trial: Trial, card: Card, best: Card) -> bool:
    """Whether the tricks that `card` gives up are worth little or nothing at this score."""
    if view.stakes is None:
        return False
    tricks, worth = trial.gap(best, card).mean, trial.gap_at_the_score(best, card).mean
    # Once the game is decided, Hard still values a trick at a third, so as to play on properly.
    is_settled = no_loss_at_the_score(view, card, best).kind is Kind.GAME_SETTLED
    return is_settled or (tricks > 0.1 and worth < min(tricks / 2, LEAST_MISTAKE / 2))


def _as_a_player_would(view: View, card: Card) -> Card:
    """The one of `card` and its equals that is usual: the top to lead, but the lowest to follow with."""
    equals = Count(view).equals(card)
    usual = Level.MEDIUM.player().choose(view)
    return usual if usual in equals else equals[-1 if view.trick.cards or card.rank < 10 else 0]
