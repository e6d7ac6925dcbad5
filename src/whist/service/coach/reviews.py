"""Reviews, which are worked out a slice at a time and stored as they grow."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from whist import Hand, Seat, Stakes, WhistError
from whist.analysis import prose, review
from whist.analysis.findings import Findings, find, steps
from whist.analysis.reading import read_the_cards
from whist.club import history
from whist.club.members.member import Member, id_of
from whist.service.coach.review_view import ReviewSubject, ReviewView, StakesRecord, review_view
from whist.service.coach.views import HiddenHandView, PieceView, pieces
from whist.service.hands import BySide, HandRecord, RequestBody
from whist.service.ports import Clock, Executor, OutOfTime
from whist.service.storage import ReviewStore
from whist.service.tables.ranked_hands import RankedHands
from whist.service.tables.tables import Tables

_SLICE_SECONDS = 0.3
"""How long one request works at a review, so that results show as they come and reviews take turns."""
SOLVER_SECONDS = 2.5
"""The limit on one job. A few deals would take the solver minutes, and hold up every other review."""

Admit = Callable[[], object]
"""Called before any slow work, which it may refuse by raising."""


@dataclass
class PastReviewRequest(RequestBody):
    """With `advance` false, it asks only for what is stored."""

    advance: bool = True


@dataclass
class ReviewRequest(RequestBody):
    """With `advance` false, it asks only for what is stored. Without `stakes`, cards are judged by tricks.

    For an `onlooker`, the words name every seat and call none "you".
    """

    hand: HandRecord
    seat: Seat
    advance: bool = True
    stakes: StakesRecord | None = None
    onlooker: bool = False


@dataclass
class WhyRequest(RequestBody):
    """`play` is the card's place in `plays`, from 0."""

    hand: HandRecord
    play: int = field(metadata={"ge": 0})
    stakes: StakesRecord | None = None
    onlooker: bool = False


@dataclass
class ReadingRequest(RequestBody):
    """The cards are read from `seat`, after the last of the hand's `plays`."""

    hand: HandRecord
    seat: Seat


@dataclass
class WhyView:
    """`reason` is `words` as plain text."""

    reason: str
    words: list[PieceView]


@dataclass
class ReadingView:
    hands: list[HiddenHandView]


@dataclass(frozen=True)
class Reviews:
    store: ReviewStore
    tables: Tables
    executor: Executor
    clock: Clock
    keep_mistakes: Callable[[Member, list[review.Choice]], None]
    ranked_hands: RankedHands

    def review(self, member: Member | None, request: ReviewRequest, admit: Admit = object) -> ReviewView:
        reader = None if request.onlooker else request.seat
        subject = ReviewSubject(self._allowed(member, request.hand), request.seat, request.stakes, reader)
        return review_view(subject, self._findings(subject, request.advance, admit))

    def review_past(
        self,
        member: Member | None,
        table_id: str,
        number: int,
        request: PastReviewRequest,
        admit: Admit = object,
    ) -> ReviewView:
        """Review a hand that the member played, at its score.

        Each mistake becomes a puzzle as soon as it is shown.
        """
        seated = self.tables.load(table_id)
        (seat, finished), table = history.own_hand(seated, id_of(member), number), seated.table
        hand, rules = finished.game.hand, finished.game.rules
        stakes = StakesRecord(BySide.of(finished.tally.before), rules.target, rules.honours)
        chosen = history.chosen_plays(table, finished, seat)
        subject = ReviewSubject(hand, seat, None if table.format.one_hand else stakes, seat, chosen)
        findings = self._findings(subject, request.advance, admit)
        own = [choice for choice in review.choices(hand, seat, findings) if choice.play in chosen]
        if member and any(choice.mistake for choice in own):
            self.keep_mistakes(member, own)
        return review_view(subject, findings)

    def why(self, member: Member | None, request: WhyRequest, admit: Admit = object) -> WhyView:
        hand = self._allowed(member, request.hand)
        if request.play >= len(hand.plays):
            raise WhistError(f"the hand has only {len(hand.plays)} cards played")
        before, stakes = hand.rewind(request.play), request.stakes.parsed() if request.stakes else None
        assert before.turn is not None
        view, reader = before.view(before.turn, stakes), None if request.onlooker else before.turn.partner
        admit()
        words = self.executor.run_analysis(review.why, view, hand.plays[request.play], reader)
        return WhyView(prose.plain(words), pieces(words))

    def reading(self, member: Member | None, request: ReadingRequest, admit: Admit = object) -> ReadingView:
        view = self._allowed(member, request.hand).view(request.seat)
        admit()
        return ReadingView(list(map(HiddenHandView.of, self.executor.run_analysis(read_the_cards, view))))

    def _allowed(self, member: Member | None, record: HandRecord) -> Hand:
        hand = record.replayed()
        self.ranked_hands.refuse_deal(member, hand.deal)
        return hand

    def _findings(self, subject: ReviewSubject, advance: bool, admit: Admit) -> Findings:
        stakes = subject.stakes.parsed() if subject.stakes else None
        stored = self.store.findings(subject.digest)
        findings = Findings.loads(stored) if stored else Findings()
        if advance and findings.done < steps(subject.hand, subject.seat):
            admit()
            findings = self._advance(subject.hand, subject.seat, findings, stakes)
            self.store.keep(subject.digest, findings.done, findings.dumps(), self.clock())
        return findings

    def _advance(self, hand: Hand, seat: Seat, findings: Findings, stakes: Stakes | None) -> Findings:
        """Work for a slice. If that is too slow, take a single step, or skip it if it is the solver's."""
        further = partial(self.executor.run_analysis, find, hand, seat, findings)
        with suppress(OutOfTime):
            return further(_SLICE_SECONDS if findings.done else 0, stakes, budget=SOLVER_SECONDS)
        if len(findings.judgements) < len(hand.played_by(seat)):
            return further(0, stakes)
        with suppress(OutOfTime):
            return further(0, stakes, budget=SOLVER_SECONDS)
        return findings._replace(exact=(*findings.exact, {}))
