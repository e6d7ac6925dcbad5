"""Choosing the one or two reasons that a teacher would give."""

from collections.abc import Iterable, Iterator
from types import ModuleType

from whist.analysis.assessment import Assessment, Goal
from whist.analysis.explaining import following, leading, void
from whist.analysis.explaining.conditions import condition
from whist.analysis.explaining.kinds import Basis, Kind
from whist.analysis.explaining.reasons import Explanation, Reason
from whist.analysis.knowledge import Knowledge
from whist.players.conventions import Convention, conventional_cards, guidance
from whist.rules.cards import Card

_GOALS = {Goal.WIN: Kind.TO_WIN, Goal.SAVE: Kind.TO_SAVE, Goal.ODD_TRICK: Kind.FOR_THE_ODD_TRICK}
_RULES_OF_THUMB = {Convention.DISCARD_WEAKEST, Convention.KEEP_GUARDS, Convention.DOUBTFUL_RUFF}
"""Partner reads little into these, so they do not decide between cards that take the same tricks."""
_WITHIN_A_SUIT = {
    Convention.OPENING_CARD,
    Convention.TOP_OF_HONOURS,
    Convention.RETURNING_CARD,
    Convention.LOW_OR_CALL,
    Convention.LOWEST_OF_SEQUENCE,
}
"""These say which card of a suit to play, and so do not decide between suits."""
_SIGNALS = {Kind.CALL, Kind.COMPLETE_CALL, Kind.ANSWER_CALL}
_SAYS_IT_ALL = {Kind.THIRD_HIGH, Kind.THIRD_MASTER, Kind.SPLIT, Kind.THROW_LOWEST, Kind.FINESSE_LOSES}


def explain_card(assessment: Assessment, card: Card) -> Explanation:
    """Why the seat on turn might play `card`. A second card comes in only as one that would be worse."""
    known, legal = assessment.known, assessment.view.legal_cards
    if len(legal) == 1:
        return Explanation(known.me, card, (Reason(Kind.ONLY_CARD, card),))
    # Any other card is being compared with the best already, and a third card would only confuse.
    is_best = card == assessment.best
    rules, rival = _rules_for(known), _temptation(assessment, card) if is_best else None
    merit = (rival and _merit(known, card, rival)) or next(rules.merits(known, card, None), None)
    detail = next(rules.details(known, card, None), None)
    if len(known.equals(card)) == len(legal):
        return _explanation(known, card, [*_among_equals(known, card, merit), detail])
    if rival and (score := _for_the_score(assessment, card, rival)):
        return _explanation(known, card, [score, merit])
    if is_best and not merit and not rival:
        rival = next((each for each in assessment.ranking if assessment.beats(card, each)), None)
    merit = merit or next(rules.merits(known, card, rival), None)
    if rival and (warning := _warning(assessment, card, rival, merit)):
        return Explanation(known.me, card, (merit, *warning) if merit else warning)
    return _explanation(known, card, [merit, detail], _result(assessment, card, rival))


def explain_preference(assessment: Assessment, card: Card, rival: Card) -> Explanation:
    """Why `card` is better than `rival`: what it does that the rival does not, and then the rival's fault."""
    known = assessment.known
    merit, detail = _merit(known, card, rival), _detail(known, card, rival)
    if not known.table and card.suit is not rival.suit:
        # Which card of a suit to lead says nothing about which suit.
        detail = None
    fault = _fault(assessment, card, rival, merit)
    reasons = [_for_the_score(assessment, card, rival), merit or detail, fault]
    return _explanation(known, card, reasons, _result(assessment, card, rival))


def explain_convention(assessment: Assessment, card: Card, rival: Card) -> Explanation | None:
    """Why partner expects `card` rather than `rival`, if a convention tells them apart."""
    known, rules = assessment.known, _rules_for(assessment.known)
    differing = (each for each in guidance(known.view) if (card in each.cards) != (rival in each.cards))
    convention, keepers = next(differing, (None, ()))
    if card not in keepers or convention in _RULES_OF_THUMB:
        return None
    if convention in _WITHIN_A_SUIT and card.suit is not rival.suit:
        return None
    is_equal = rival in known.equals(card)
    reasons = [
        _unshared(_conventional(rules.merits(known, card, rival)), rules.merits(known, rival, card)),
        _detail(known, card, rival) if card.suit is rival.suit else None,
        _merit(known, card, rival) if known.table and not is_equal else None,
        next(_conventional(rules.faults(known, rival, card)), None),
    ]
    reason = next(filter(None, reasons), None)
    return reason and Explanation(known.me, card, (reason,))


def _rules_for(known: Knowledge) -> ModuleType:
    """The module that has the `merits`, `details` and `faults` of a card in this situation."""
    return leading if not known.table else following if known.mine[known.view.trick.led] else void


def _among_equals(known: Knowledge, card: Card, merit: Reason | None) -> list[Reason]:
    """Where every card does the same job, only a signal or a certain win is worth adding to that."""
    equals = Reason(Kind.EQUALS, card)
    if merit is None:
        return [equals]
    if merit.kind in _SIGNALS:
        return [merit]
    wins = (not known.table or card in known.winners()) and known.is_safe(card)
    return [equals, merit] if wins and merit.kind.basis is Basis.CERTAIN else [equals]


def _temptation(assessment: Assessment, card: Card) -> Card | None:
    """A clearly worse card that a learner might well play instead of `card`."""
    likely = [*_usual_instead(assessment, card), *assessment.tempting_cards]
    return next((each for each in likely if assessment.beats(card, each)), None)


def _usual_instead(assessment: Assessment, card: Card) -> list[Card]:
    """The one card that the conventions call for, if there is just one and it is not `card`."""
    known, usual = assessment.known, conventional_cards(assessment.view)
    has_a_usual_card = len(usual) == 1 and _rules_for(known) is not void
    return usual if has_a_usual_card and card not in known.equals(usual[0]) else []


def _warning(assessment: Assessment, card: Card, rival: Card, merit: Reason | None) -> tuple[Reason, ...]:
    """That `rival` would be worse, and why, if that adds something to the `merit` of `card`."""
    fault = _fault(assessment, card, rival, merit)
    if not fault or fault.card != rival:
        return (fault,) if fault and not merit else ()
    is_usual = rival in _usual_instead(assessment, card)
    if merit and not is_usual and merit.kind not in leading.PASSIVE:
        return ()
    return Reason(Kind.USUAL_IS_WORSE if is_usual else Kind.WORSE, rival), fault


def _merit(known: Knowledge, card: Card, rival: Card) -> Reason | None:
    rules = _rules_for(known)
    return _unshared(rules.merits(known, card, rival), rules.merits(known, rival, card))


def _detail(known: Knowledge, card: Card, rival: Card) -> Reason | None:
    rules = _rules_for(known)
    return _unshared(rules.details(known, card, rival), rules.details(known, rival, card))


def _fault(assessment: Assessment, card: Card, rival: Card, merit: Reason | None) -> Reason | None:
    """What is wrong with `rival`: a certainty if there is one, or else the hidden card that decides it."""
    known, rules = assessment.known, _rules_for(assessment.known)
    if merit and known.table and (merit.kind.basis is Basis.CERTAIN or merit.kind in _SAYS_IT_ALL):
        # Such a merit already says why the other card fails.
        return None
    fault = _unshared(rules.faults(known, rival, card), rules.faults(known, card, rival))
    if not fault or fault.kind.basis is not Basis.CERTAIN:
        fault = condition(known, card, rival, assessment.values.gains(card, rival)) or fault
    return None if merit and fault and _overlap(merit, fault) else fault


def _for_the_score(assessment: Assessment, card: Card, rival: Card) -> Reason | None:
    goal = assessment.surer_goal(card, rival)
    return goal and Reason(_GOALS[goal], card, number=assessment.tricks_needed[goal])


def _result(assessment: Assessment, card: Card, rival: Card | None) -> Reason:
    """How the card fared, for want of a reason."""
    if rival:
        return Reason(Kind.ON_AVERAGE, card, rival)
    others = (each for each in assessment.view.legal_cards if each != card)
    is_all_one = not any(gain for each in others for gain in assessment.values.gains(card, each))
    return Reason(Kind.NO_DIFFERENCE if is_all_one else Kind.LITTLE_IN_IT, card)


def _explanation(
    known: Knowledge, card: Card, reasons: Iterable[Reason | None], fallback: Reason | None = None
) -> Explanation:
    """The first two of `reasons` that say different things."""
    kept: list[Reason] = []
    for reason in filter(None, reasons):
        if not any(_overlap(reason, earlier) for earlier in kept):
            kept.append(reason)
    return Explanation(known.me, card, tuple(kept[:2] or filter(None, [fallback])))


def _conventional(reasons: Iterable[Reason]) -> Iterator[Reason]:
    return (reason for reason in reasons if reason.kind.basis is Basis.CONVENTION)


def _unshared(reasons: Iterable[Reason], of_the_other: Iterable[Reason]) -> Reason | None:
    """The first of `reasons` that could not be given for the other card too."""
    shared = {reason.kind for reason in of_the_other}
    return next((reason for reason in reasons if reason.kind not in shared), None)


def _overlap(reason: Reason, other: Reason) -> bool:
    """Whether two reasons are about the same fact."""
    same_guess = reason.hypothesis and other.hypothesis and reason.hypothesis.card == other.hypothesis.card
    return bool(reason.kind is other.kind or same_guess or (reason.theirs and reason.theirs == other.theirs))
