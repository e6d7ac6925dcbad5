"""A review as the routes return it, however far it has got."""

from collections.abc import Container
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from whist import Hand, Honours, Rules, Score, Seat, Stakes, WhistError
from whist.analysis import prose, review, solver
from whist.analysis.assessment import Standing
from whist.analysis.findings import COACH_VERSION, Findings, steps
from whist.analysis.story import story
from whist.service.coach.views import ExplanationView, PieceView, pieces
from whist.service.hands import BySide, RequestBody, TrickView, written

_TOO_SLOW = "Some of this deal's open-hands values took too long to work out, and are left out."


@dataclass
class StakesRecord(RequestBody):
    """The score before a hand, and the rules that count it."""

    score: BySide
    target: int = 5
    honours: Honours = Honours.OFF

    def parsed(self) -> Stakes:
        score, rules = Score(self.score.NS, self.score.EW), Rules(self.target, self.honours)
        if rules.winner(score):
            raise WhistError(f"a game to {self.target} is already over at {self.score.NS}-{self.score.EW}")
        return Stakes(score, rules)


class ReviewSubject(NamedTuple):
    """One seat's play of a hand. The words are addressed to the seat `reader`, or to an onlooker."""

    hand: Hand
    seat: Seat
    stakes: StakesRecord | None
    reader: Seat | None
    chosen: Container[int] = range(52)
    """The places of the cards that the seat's player chose in person."""

    @property
    def digest(self) -> str:
        """The key under which the findings are stored. It names no player."""
        hand, stakes = self.hand, self.stakes
        facts = (COACH_VERSION, self.seat, hand.deal, hand.dealer, hand.trump, hand.turned, *hand.plays)
        score = (stakes.score.NS, stakes.score.EW, stakes.target, stakes.honours) if stakes else ()
        return sha256(" ".join(map(str, facts + score)).encode()).hexdigest()


@dataclass
class OptionView:
    """A legal card, with the side's tricks for the hand: `expected` by Hard, `exact` with hands open."""

    card: str
    standing: Standing
    expected: float
    error: float
    exact: int | None


@dataclass
class ChoiceView:
    """`best` and `standing` are what a hint and "Why not?" give here. `options` starts with the best card.

    `comment` is `headline` and `explanation` as plain text, and `mistake` is the kind of a mistake.
    """

    play: int
    card: str
    best: str
    standing: Standing
    options: list[OptionView]
    verdict: review.Verdict
    loss: float
    exact_loss: int | None
    comment: str
    headline: list[PieceView]
    explanation: ExplanationView | None
    mistake: str | None
    well_found: bool


@dataclass
class StoryView:
    """`play` is the place of the card that mattered most."""

    outcome: list[PieceView]
    turning_point: list[PieceView]
    lesson: list[PieceView]
    play: int | None


@dataclass
class ReviewView:
    dealt: dict[Seat, list[str]]
    tricks: list[TrickView]
    choices: list[ChoiceView]
    costliest: list[int]
    done: int
    steps: int
    note: str | None
    stakes: StakesRecord | None
    story: StoryView | None


def review_view(subject: ReviewSubject, findings: Findings) -> ReviewView:
    hand, seat = subject.hand, subject.seat
    choices, last = review.choices(hand, seat, findings), steps(hand, seat)
    own = [choice for choice in choices if choice.play in subject.chosen]
    # The solver's values change the story only if there is no mistake, so a mistake's story comes sooner.
    is_judged = len(findings.judgements) == len(hand.played_by(seat))
    can_tell = findings.done >= last or (is_judged and any(choice.mistake for choice in own))
    told = story(hand, seat, own, subject.reader) if can_tell else None
    absent = None if findings.exact or solver.is_available() else solver.ABSENT
    return ReviewView(
        dealt={each: written(hand.deal[each]) for each in Seat},
        tricks=[TrickView.of(trick) for trick in (*hand.tricks, hand.trick)[:13]],
        choices=[_choice_view(choice, subject.reader) for choice in choices],
        costliest=[choice.play for choice in review.costliest(choices)],
        done=min(findings.done, last),
        steps=last,
        note=absent if all(findings.exact) else _TOO_SLOW,
        stakes=subject.stakes,
        story=told
        and StoryView(pieces(told.outcome), pieces(told.turning_point), pieces(told.lesson), told.play),
    )


def _choice_view(choice: review.Choice, reader: Seat | None) -> ChoiceView:
    advice, exact, reason = choice.judgement.advice, choice.exact or {}, choice.reason(reader)
    return ChoiceView(
        play=choice.play,
        card=str(choice.card),
        best=str(choice.best),
        standing=advice.standing,
        options=[
            OptionView(str(card), *value, exact.get(card)) for card, value in choice.judgement.values.items()
        ],
        verdict=choice.verdict,
        loss=choice.loss,
        exact_loss=choice.exact_loss,
        comment=prose.plain(choice.comment(reader)),
        headline=pieces(choice.headline(reader)),
        explanation=ExplanationView(str(advice.explanation.card), pieces(reason)) if reason else None,
        mistake=choice.mistake.title if choice.mistake else None,
        well_found=choice.judgement.trap is not None,
    )
