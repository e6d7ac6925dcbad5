"""The analysis board. Every request holds its whole position, and nothing is stored."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from whist import Card, Hand, Honours, Seat, Suit, View, WhistError
from whist.analysis import board, prose, solver
from whist.club.members.member import Member
from whist.service.coach.position_check import CARDS, KnownCards, PositionRecord
from whist.service.coach.review_view import OptionView, StakesRecord
from whist.service.coach.reviews import SOLVER_SECONDS
from whist.service.coach.views import HiddenHandView, PieceView, pieces
from whist.service.hands import BySide, HandRecord, RequestBody
from whist.service.ports import Executor, OutOfTime, Randomness
from whist.service.tables.ranked_hands import RankedHands

_TOO_SLOW = "The open-hands values took too long to work out."


@dataclass
class PositionRequest(RequestBody):
    """A bot's request, with no seed. With the whole `deal`, the answer also has the open-hands values."""

    seat: Seat
    dealer: Seat
    trump: Suit | None
    hand: list[str] = field(metadata=CARDS)
    plays: list[str] = field(metadata=CARDS)
    turned: str | None = None
    score: BySide | None = None
    target: int | None = None
    honours: Honours | None = None
    deal: str | None = field(default=None, metadata={"max_length": 200})

    def view(self) -> View:
        """Raises WhistError, naming the card and the cause, unless some deal could lead to this turn."""
        hand, plays = (list(map(Card.parse, cards)) for cards in (self.hand, self.plays))
        for card, times in Counter(hand + plays).items():
            if times > 1:
                raise WhistError(f"the {card.name} appears more than once")
        known = KnownCards(**{self.seat: self.hand})
        turn = PositionRecord(self.dealer, self.trump, self.turned, known, self.plays).replayed().turn
        if turn is not self.seat:
            raise WhistError(f"it is {turn.name.title()}’s turn to play" if turn else "the hand is over")
        stakes = self.score and StakesRecord(
            self.score, 5 if self.target is None else self.target, self.honours or Honours.OFF
        )
        turned = Card.parse(self.turned) if self.turned else None
        return View(
            self.seat, self.dealer, self.trump, hand, plays, turned, stakes.parsed() if stakes else None
        )

    def whole(self) -> Hand | None:
        """Raises WhistError unless `deal` agrees with the rest."""
        if self.deal is None:
            return None
        whole = HandRecord(self.deal, self.dealer, self.trump, self.turned, self.plays).replayed()
        for card in map(Card.parse, self.hand):
            if card not in whole.held(self.seat):
                raise WhistError(f"the deal does not give {self.seat.name.title()} the {card.name}")
        return whole


@dataclass
class FinishRequest(RequestBody):
    """Without `stakes`, Hard plays for the most tricks."""

    hand: HandRecord
    stakes: StakesRecord | None = None


@dataclass
class AssessedCard(OptionView):
    """`reason` is `headline` and `explanation` as plain text."""

    reason: str
    headline: list[PieceView]
    explanation: list[PieceView]


@dataclass
class AssessedPosition:
    """`cards` has every legal card, the best first. `note` says why open-hands values are missing."""

    best: str
    cards: list[AssessedCard]
    reading: list[HiddenHandView]
    note: str | None


@dataclass(frozen=True)
class Positions:
    ranked_hands: RankedHands
    executor: Executor
    randomness: Randomness

    def assess(self, member: Member | None, request: PositionRequest) -> AssessedPosition:
        view, whole = request.view(), request.whole()
        self.ranked_hands.refuse(member, view.hand + view.played_by(view.seat))
        if whole:
            self.ranked_hands.refuse_deal(member, whole.deal)
        analysis = self.executor.run_analysis(board.analyse, view)
        exact, note = self._exact_tricks(whole) if whole else ({}, None)
        cards = [
            AssessedCard(
                str(advice.card),
                *value,
                exact.get(advice.card),
                reason=prose.plain(advice.words),
                headline=pieces(advice.headline),
                explanation=pieces(advice.explanation.words(view.seat)),
            )
            for advice, value in analysis.cards
        ]
        return AssessedPosition(cards[0].card, cards, list(map(HiddenHandView.of, analysis.reading)), note)

    def deal_out(self, member: Member | None, position: PositionRecord) -> HandRecord:
        hand = position.replayed().dealt_out(self.randomness.shuffler(0))
        self.ranked_hands.refuse_deal(member, hand.deal)
        return HandRecord.of(hand)

    def finish(self, member: Member | None, request: FinishRequest) -> HandRecord:
        hand, stakes = request.hand.replayed(), request.stakes.parsed() if request.stakes else None
        self.ranked_hands.refuse_deal(member, hand.deal)
        return HandRecord.of(self.executor.run_analysis(board.finished_by_hard, hand, stakes))

    def _exact_tricks(self, hand: Hand) -> tuple[dict[Card, int], str | None]:
        """The open-hands values, or else why there are none."""
        if not solver.is_available():
            return {}, solver.ABSENT
        with suppress(OutOfTime):
            return self.executor.run_analysis(solver.exact_tricks, hand, budget=SOLVER_SECONDS), None
        return {}, _TOO_SLOW
