"""A reviewed hand in three sentences."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from whist.analysis.mistakes import kind_of
from whist.analysis.prose import Prose, sentence
from whist.analysis.review import Choice, Verdict, costliest
from whist.rules.hand import Hand
from whist.rules.seats import Seat

_BETTER = "The card that mattered most was {me:’s} {card} at trick {trick}, where the {best} was better."
_WELL_FOUND = "{me:’s} best card was the {card} at trick {trick}, which was easy to miss."
_UNLUCKY = "{me:’s} {card} at trick {trick} cost {lost:trick} as the cards lay, but it was a fair choice."
_PLAYED_ITSELF = "The hand played itself: none of {me:’s} cards was hard to find."


class Story(NamedTuple):
    outcome: Prose
    """How the hand went."""
    turning_point: Prose
    """The card that mattered most."""
    lesson: Prose
    """One thing to take away."""
    play: int | None
    """The place of that card among the hand's plays, if there is such a card."""


def story(hand: Hand, seat: Seat, made: Sequence[Choice], reader: Seat | None) -> Story:
    """`made` is the choices that the seat's player made in person, in order."""
    say: Callable[..., Prose] = partial(sentence, reader=reader, me=seat)
    outcome = _outcome(hand, seat, made, say)
    if all(choice.verdict is Verdict.FORCED for choice in made):
        forced = say("None of {me:’s} cards was a real choice.")
        return Story(outcome, forced, say("Replay the deal to try it for yourself."), None)
    key = _turning_point(made)
    if key is None:
        return Story(
            outcome, say(_PLAYED_ITSELF), say("{me} made no mistake, so there is nothing to mend."), None
        )
    if key.verdict in (Verdict.MISTAKE, Verdict.SLIP):
        words, lesson = _BETTER, (key.mistake or kind_of(key.view, key.card, key.best)).lesson
    elif key.judgement.trap:
        words, lesson = _WELL_FOUND, key.judgement.advice.explanation.words(reader)
    else:
        words, lesson = _UNLUCKY, say("{me} made no mistake: judge a card by what could be known.")
    facts = {"card": key.card, "best": key.best, "trick": key.play // 4 + 1, "lost": key.exact_loss}
    return Story(outcome, say(words, **facts), lesson, key.play)


def _turning_point(made: Sequence[Choice]) -> Choice | None:
    """The worst mistake, or else a card well found, a slip, or an unlucky card that was not obvious."""
    costly = costliest(made)
    candidates = [
        *(choice for choice in costly if choice.verdict is Verdict.MISTAKE),
        *(choice for choice in made if choice.judgement.trap),
        *(choice for choice in costly if choice.verdict is Verdict.SLIP or not choice.judgement.is_natural),
    ]
    return next(iter(candidates), None)


def _outcome(hand: Hand, seat: Seat, made: Sequence[Choice], say: Callable[..., Prose]) -> Prose:
    won = hand.tricks_won(seat.side)
    if not hand.is_over:
        return say("{me:’s} side had taken {won:trick} when the play stopped.", won=won)
    if not made or made[0].play > 3:
        return say("{me:’s} side took {won:trick}.", won=won)
    promised = round(made[0].judgement.values[made[0].best].tricks)
    words = "{me:’s} side took {won:trick}, just what {me:’s} cards promised."
    if won != promised:
        words = "{me:’s} side took {won:trick}, {gap} {way} than {me:’s} cards promised."
    return say(words, won=won, gap=abs(won - promised), way="more" if won > promised else "fewer")
