"""When the score makes a different card the right one."""

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.points import Point
from whist.analysis.trials import Trial
from whist.rules.cards import Card
from whist.rules.points import BOOK
from whist.rules.view import View

_SURER = 0.03
"""The least gain, in the chance of reaching a goal, that is worth a word."""
_NEAR = 3
"""The odd trick is no goal to play for while it is more tricks away than this."""


def for_the_score(view: View, trial: Trial, card: Card, rival: Card) -> Point | None:
    """The goal that `card` reaches more often than `rival`, where their tricks alone would not show it."""
    if view.stakes is None:
        return None
    tricks, worth = trial.gap(card, rival), trial.gap_at_the_score(card, rival)
    if worth.mean < max(2 * tricks.mean, 2 * worth.error, 0.05):
        return None
    won = view.tricks_won(view.seat.side)
    for kind, goal in _goals(view).items():
        is_live = goal > won and (kind is not Kind.FOR_THE_ODD_TRICK or goal - won <= _NEAR)
        if is_live and trial.reaches(card, goal) > trial.reaches(rival, goal) + _SURER:
            return Point(kind, card, number=goal - won)
    return None


def no_loss_at_the_score(view: View, card: Card, rival: Card) -> Point:
    """Why `card` may give up tricks to `rival`, once a trial has shown that it gives up nothing else."""
    goals, side = _goals(view), view.seat.side
    is_won = view.tricks_won(side) >= goals[Kind.TO_WIN]
    is_lost = 13 - view.tricks_won(side.other) < goals[Kind.TO_SAVE]
    return Point(Kind.GAME_SETTLED, card) if is_won or is_lost else Point(Kind.ONLY_THE_GAME, card, rival)


def _goals(view: View) -> dict[Kind, int]:
    """The tricks, in the whole hand, that the seat's side needs for each."""
    assert view.stakes
    side, score, target = view.seat.side, view.stakes.score, view.stakes.rules.target
    return {
        Kind.TO_WIN: BOOK + target - score[side],
        Kind.TO_SAVE: 14 - (BOOK + target - score[side.other]),
        Kind.FOR_THE_ODD_TRICK: BOOK + 1,
    }
