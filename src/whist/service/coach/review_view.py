"""A review, as far as its findings go."""

from collections.abc import Container
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from whist import Hand, Honours, Rules, Score, Seat, Stakes, WhistError
from whist.analysis import review, solver
from whist.analysis.findings import Findings, steps
from whist.analysis.story import story
from whist.service.coach.words import ExplanationView, Piece, pieces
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


class Subject(NamedTuple):
    """One seat's play of a hand."""

    hand: Hand
    seat: Seat
    stakes: StakesRecord | None
    reader: Seat | None
    chosen: Container[int] = range(52)
    """The plays that its player made in person."""

    @property
    def digest(self) -> str:
        """Without a score it is the one that release 1.0 filed reviews under."""
        hand, stakes = self.hand, self.stakes
        facts = (self.seat, hand.deal, hand.dealer, hand.trump, hand.turned, *hand.plays)
        score = (stakes.score.NS, stakes.score.EW, stakes.target, stakes.honours) if stakes else ()
        return sha256(" ".join(map(str, facts + score)).encode()).hexdigest()


@dataclass
class OptionView:
    """A legal card, with the tricks that the seat's side ends the hand with after it."""

    card: str
    expected: float
    error: float
    exact: int | None


@dataclass
class ChoiceView:
    """`comment` is `headline` and `explanation` as plain text. A mistake has a `better` card and a kind."""

    play: int
    card: str
    options: list[OptionView]
    verdict: review.Verdict
    loss: float
    exact_loss: int | None
    comment: str
    headline: list[Piece]
    explanation: ExplanationView | None
    better: str | None
    mistake: str | None
    is_hard: bool


@dataclass
class StoryView:
    """`play` is the place of the card that mattered most."""

    outcome: list[Piece]
    turning_point: list[Piece]
    lesson: list[Piece]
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


def review_view(subject: Subject, findings: Findings) -> ReviewView:
    hand, seat = subject.hand, subject.seat
    choices, last = review.choices(hand, seat, findings), steps(hand, seat)
    own = [choice for choice in choices if choice.play in subject.chosen]
    # The solver can change a story only where there is no mistake to tell of, so otherwise it need not wait.
    is_judged = len(findings.notes) == len(hand.played_by(seat))
    can_tell = findings.done >= last or (is_judged and any(choice.better for choice in own))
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
    expected, exact, reason = choice.expected, choice.exact or {}, choice.reason(reader)
    return ChoiceView(
        play=choice.play,
        card=str(choice.card),
        options=[
            OptionView(str(card), expected[card].tricks, expected[card].error, exact.get(card))
            for card in choice.ranking
        ],
        verdict=choice.verdict,
        loss=round(choice.loss, 3),
        exact_loss=choice.exact_loss,
        comment=choice.comment(reader),
        headline=pieces(choice.headline(reader)),
        explanation=ExplanationView.of(choice.note.explanation, reason) if choice.note and reason else None,
        better=str(choice.better) if choice.better else None,
        mistake=choice.mistake.title if choice.mistake else None,
        is_hard=choice.is_hard,
    )
