"""Reviews, which are worked out a slice at a time and stored as they grow."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256

from whist import Card, Hand, Seat, WhistError
from whist.analysis import review, solver
from whist.analysis.findings import Expectation, Findings, find, steps, turns
from whist.players import Level
from whist.service.hands import HandRecord, Request, TrickView, written
from whist.service.ports import Clock, OutOfTime, Thinking
from whist.service.storage import ReviewStore

_SLICE_SECONDS = 0.3
"""How long one request works at a review, so that results show as they come and reviews take turns."""
_SOLVER_SECONDS = 2.5
"""A few deals would keep the solver for minutes, and every other review waiting."""
_TOO_SLOW = "Some of this deal's open-hands values took too long to work out, and are left out."


@dataclass
class ReviewRequest(Request):
    """With `advance` false, it asks only for what is stored."""

    hand: HandRecord
    seat: Seat
    advance: bool = True


@dataclass
class WhyRequest(Request):
    """`play` is the card's place in `plays`, from 0. `level` is given if a CPU player chose it."""

    hand: HandRecord
    play: int = field(metadata={"ge": 0})
    level: Level | None = None


@dataclass
class OptionView:
    """A legal card, with the tricks that the seat's side ends the hand with after it."""

    card: str
    expected: float
    error: float
    exact: int | None


@dataclass
class ChoiceView:
    play: int
    card: str
    options: list[OptionView]
    verdict: review.Verdict
    loss: float
    exact_loss: int | None
    comment: str


@dataclass
class ReviewView:
    dealt: dict[Seat, list[str]]
    tricks: list[TrickView]
    choices: list[ChoiceView]
    costliest: list[int]
    done: int
    steps: int
    note: str | None


@dataclass
class Explanation:
    reason: str


@dataclass(frozen=True)
class Reviews:
    """`admit` is called before any thinking, and may refuse it."""

    store: ReviewStore
    thinking: Thinking
    clock: Clock

    def review(self, asked: ReviewRequest, admit: Callable[[], object] = object) -> ReviewView:
        hand, seat = asked.hand.replayed(), asked.seat
        facts = (seat, hand.deal, hand.dealer, hand.trump, hand.turned, *hand.plays)
        subject = sha256(" ".join(map(str, facts)).encode()).hexdigest()
        findings = _read(self.store.findings(subject))
        if asked.advance and findings.done < steps(hand, seat):
            admit()
            findings = self._further(hand, seat, findings)
            self.store.keep(subject, findings.done, _write(findings), self.clock())
        return _review_view(hand, seat, findings)

    def why(self, asked: WhyRequest, admit: Callable[[], object] = object) -> Explanation:
        hand = asked.hand.replayed()
        if asked.play >= len(hand.plays):
            raise WhistError(f"the hand has only {len(hand.plays)} cards played")
        admit()
        return Explanation(self.thinking.later(review.why, hand, asked.play, asked.level))

    def _further(self, hand: Hand, seat: Seat, findings: Findings) -> Findings:
        """A slice more, or failing that one step. A step of the solver's that is too slow is skipped."""
        further = partial(self.thinking.later, find, hand, seat, findings)
        with suppress(OutOfTime):
            return further(_SLICE_SECONDS if findings.done else 0, budget=_SOLVER_SECONDS)
        if len(findings.expected) < len(turns(hand, seat)):
            return further(0)
        with suppress(OutOfTime):
            return further(0, budget=_SOLVER_SECONDS)
        return findings._replace(exact=(*findings.exact, {}))


def _read(stored: str | None) -> Findings:
    """Every release must read what any earlier one wrote."""
    expected, exact = json.loads(stored or "[[],[]]")
    return Findings(
        tuple({Card.parse(card): Expectation(*each) for card, each in turn.items()} for turn in expected),
        tuple({Card.parse(card): tricks for card, tricks in turn.items()} for turn in exact),
    )


def _write(findings: Findings) -> str:
    kinds = [[{str(card): each for card, each in turn.items()} for turn in kind] for kind in findings]
    return json.dumps(kinds, separators=(",", ":"))


def _review_view(hand: Hand, seat: Seat, findings: Findings) -> ReviewView:
    choices, last = review.choices(hand, seat, findings), steps(hand, seat)
    absent = None if findings.exact or solver.is_available() else solver.ABSENT
    return ReviewView(
        dealt={each: written(hand.deal[each]) for each in Seat},
        tricks=[TrickView.of(trick) for trick in (*hand.tricks, hand.trick)[:13]],
        choices=list(map(_choice_view, choices)),
        costliest=[choice.play for choice in review.costliest(choices)],
        done=min(findings.done, last),
        steps=last,
        note=absent if all(findings.exact) else _TOO_SLOW,
    )


def _choice_view(choice: review.Choice) -> ChoiceView:
    expected, exact = choice.expected, choice.exact or {}
    options = [
        OptionView(str(card), expected[card].tricks, expected[card].error, exact.get(card))
        for card in choice.ranking
    ]
    loss = round(choice.loss, 3)
    return ChoiceView(
        choice.play, str(choice.card), options, choice.verdict, loss, choice.exact_loss, choice.comment
    )
