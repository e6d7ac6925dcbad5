"""Choosing the one or two points that best tell a card from its rival."""

from collections.abc import Iterable
from types import ModuleType

from whist.analysis.explaining import following, leading, void
from whist.analysis.explaining.hinges import bare_hinge, hinge
from whist.analysis.explaining.kinds import Ground, Kind
from whist.analysis.explaining.points import Explanation, Point
from whist.analysis.explaining.score import for_the_score
from whist.analysis.knowledge import Knowledge
from whist.analysis.trials import Trial
from whist.rules.cards import Card, Rank
from whist.rules.view import View


def explain(
    view: View, trial: Trial, card: Card, rival: Card | None = None, against: bool = False
) -> Explanation:
    """Why the seat on turn might play `card`, from a `trial` of it and of any `rival`.

    The caller vouches that `rival` is worse or equal. `against` puts its fault before the card's merit.
    """
    known = Knowledge(view, trial.layouts)
    equals = [each for each in known.equals(card) if each != card]
    if len(view.legal_cards) == 1:
        points = [Point(Kind.ONLY_CARD, card)]
    elif rival in equals or len(equals) + 1 == len(view.legal_cards):
        points = _equals(known, card, rival or equals[-1])
    elif rival:
        points = _compared(known, trial, card, rival, against)
    else:
        situation = _situation(known)
        merit = next(situation.merits(known, card, None), None)
        points = _distinct([merit, *situation.asides(known, card, None)])
    return Explanation(view.seat, card, rival, tuple(points[:2]) or (_result(known, trial, card, rival),))


def _situation(known: Knowledge) -> ModuleType:
    """Each of these has `merits`, `asides` and `faults`."""
    return leading if not known.table else following if known.mine[known.view.trick.led] else void


def _equals(known: Knowledge, card: Card, other: Card) -> list[Point]:
    asides = _situation(known).asides(known, card, other)
    signals = [point for point in asides if point.kind.ground is Ground.CONVENTION]
    if known.table and card < other and card in known.winners() and card.rank >= Rank.TEN:
        signals = [Point(Kind.LOWEST_OF_EQUALS, card, other)]
    points = [Point(Kind.EQUALS, card, other), *signals]
    if known.table:
        return points
    # A lead is a choice of suit first, which the cards being equals does not explain.
    if known.length(card.suit) == len(known.view.hand):
        return [Point(Kind.ONLY_SUIT, card), *points]
    return [*points, *leading.merits(known, card, None)]


def _compared(known: Knowledge, trial: Trial, card: Card, rival: Card, against: bool) -> list[Point]:
    situation = _situation(known)
    merit = _telling(situation.merits(known, card, rival), situation.merits(known, rival, card))
    aside = _telling(situation.asides(known, card, rival), situation.asides(known, rival, card))
    fault = _telling(situation.faults(known, rival, card), situation.faults(known, card, rival))
    is_settled = merit and merit.kind.ground is Ground.CERTAIN and known.table
    if not fault or fault.kind.ground is not Ground.CERTAIN:
        # A certainty about the trick leaves nothing to hinge on, and advice needs no lesser fault.
        lesser = fault if against or not merit else None
        fault = None if is_settled else hinge(known, card, rival, trial.gains(card, rival)) or lesser
    if merit and fault and _is_about_the_same(fault, merit):
        fault = None
    if not against and not merit and card.suit is not rival.suit:
        # Advice should still say something for its own card, even if that is true of the rival too.
        merit = next(situation.merits(known, card, None), None) if fault else None
    pair = [point for point in ((fault, merit) if against else (merit, fault)) if point]
    pair.sort(key=lambda point: point.kind.ground is not Ground.CERTAIN)
    return _distinct([for_the_score(known.view, trial, card, rival), *pair, aside])


def _telling(points: Iterable[Point], of_the_other: Iterable[Point]) -> Point | None:
    """The first point that could not be made of the other card too."""
    shared = {point.kind for point in of_the_other}
    return next((point for point in points if point.kind not in shared), None)


def _distinct(points: Iterable[Point | None]) -> list[Point]:
    """Without any that would only say again what an earlier one has."""
    kept: list[Point] = []
    for point in filter(None, points):
        if not any(point.kind is earlier.kind or _is_about_the_same(point, earlier) for earlier in kept):
            kept.append(point)
    return kept


def _is_about_the_same(point: Point, other: Point) -> bool:
    same_guess = point.guess and other.guess and point.guess.card == other.guess.card
    return bool(same_guess or (point.theirs and point.theirs == other.theirs))


def _result(known: Knowledge, trial: Trial, card: Card, rival: Card | None) -> Point:
    if rival is None:
        alike = (each for each in trial.tricks if each != card and not any(trial.gains(card, each)))
        return next((Point(Kind.NO_DIFFERENCE, card, each) for each in alike), Point(Kind.LITTLE_IN_IT, card))
    gains = trial.gains(card, rival)
    if not any(gains):
        return Point(Kind.NO_DIFFERENCE, card, rival)
    return bare_hinge(known, card, rival, gains) or Point(Kind.ON_AVERAGE, card, rival)
