"""A reviewed hand in three sentences."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from whist.analysis.prose import Prose, sentence
from whist.analysis.review import Choice, Verdict, costliest
from whist.rules.hand import Hand
from whist.rules.seats import Seat


class Story(NamedTuple):
    outcome: Prose
    """How it went."""
    turning_point: Prose
    """The card that mattered most."""
    lesson: Prose
    """One thing to take away."""
    play: int | None
    """The place of that card among the hand's plays."""


def story(hand: Hand, seat: Seat, made: Sequence[Choice], reader: Seat | None) -> Story:
    """`made` is the choices that the seat's player made for themselves, in order."""
    real = [choice for choice in made if choice.verdict is not Verdict.FORCED]
    say: Callable[..., Prose] = partial(sentence, reader=reader, me=seat)
    outcome = _outcome(hand, seat, made, say)
    if not real:
        forced = say("None of {me:’s} cards was a real choice.")
        return Story(outcome, forced, say("Replay the deal to try it for yourself."), None)
    worst, hard = costliest(real)[:1], [choice for choice in real if choice.is_hard]
    if worst and (mistake := worst[0].mistake):
        key, lesson = worst[0], mistake.lesson
        words = (
            "The card that mattered most was {me:’s} {card} at trick {trick}, where the {better} was better."
        )
    elif worst and worst[0].exact_loss and not hard:
        key, lesson = worst[0], say("{me} made no mistake: judge a card by what could be known.")
        words = (
            "{me:’s} {card} at trick {trick} cost {lost:trick} as the cards lay, but it was a fair choice."
        )
    else:
        key = max(hard or real, key=_at_stake)
        words = "{me:’s} best card was the {card} at trick {trick}, which was easy to miss."
        if not hard:
            words = "The card that mattered most was {me:’s} {card} at trick {trick}, and it was sound."
        has_reason = key.note and key.note.explanation.is_specific
        lesson = key.note.explanation.points[0].words(seat, reader) if key.note and has_reason else ()
    facts = {"card": key.card, "better": key.better, "trick": key.play // 4 + 1, "lost": key.exact_loss}
    lesson = lesson or say("{me} made no mistake, so there is nothing to mend.")
    return Story(outcome, say(words, **facts), lesson, key.play)


def _at_stake(choice: Choice) -> float:
    """How much better the card was than the average of the others."""
    values = [each.tricks for each in choice.expected.values()]
    return choice.expected[choice.card].tricks - sum(values) / len(values)


def _outcome(hand: Hand, seat: Seat, made: Sequence[Choice], say: Callable[..., Prose]) -> Prose:
    won = hand.tricks_won(seat.side)
    if not hand.is_over:
        return say("{me:’s} side had taken {won:trick} when the play stopped.", won=won)
    if not made or made[0].play > 3:
        return say("{me:’s} side took {won:trick}.", won=won)
    promised = round(made[0].expected[made[0].ranking[0]].tricks)
    words = "{me:’s} side took {won:trick}, just what {me:’s} cards promised."
    if won != promised:
        words = "{me:’s} side took {won:trick}, {gap} {way} than {me:’s} cards promised."
    return say(words, won=won, gap=abs(won - promised), way="more" if won > promised else "fewer")
