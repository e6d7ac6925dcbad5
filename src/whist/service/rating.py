"""A player's playing rating. Their hands are judged a few at a time, whenever the rating is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whist.analysis.rating import JUDGE_VERSION, HandCosts, HandToJudge, Part, judge_hands
from whist.club import history
from whist.club.errors import NotAllowed, NotFound
from whist.club.members.member import Member
from whist.club.statistics import rating as ratings
from whist.club.statistics.rating import FEWEST_HANDS, LATEST_HANDS, LEVEL_RATINGS
from whist.players import Level
from whist.service.ports import Executor
from whist.service.storage import HandForRating, PlayedHand, StatisticsStore
from whist.service.tables.tables import Tables

GRAPHED_HANDS, GRAPH_POINTS = 2000, 60
_HANDS_AT_ONCE, _SLICE_SECONDS = 6, 0.3
"""One request judges no more than this, so that nothing waits long behind it on a device's one thread."""

_PRACTICE = {
    Part.LEADS: ("long-suit", "finding-the-lead"),
    Part.FOLLOWING: ("second-and-third", "playing-high"),
    Part.RUFFING: ("ruffing", "ruffing"),
    Part.DISCARDS: ("ruffing", "discarding"),
}
"""The lesson and the puzzle theme for each part of the play."""


@dataclass
class PartView:
    """`cost` is in tricks a hand. `lesson` and `theme` are the ids of where to practise this part."""

    part: Part
    cost: float
    lesson: str
    theme: str


@dataclass
class RatingPoint:
    """The rating as it stood when a hand ended."""

    at: datetime
    rating: int
    error: int


@dataclass
class RatingChange:
    """How much higher the latest `hands` rate than those before them."""

    hands: int
    points: int
    error: int


@dataclass
class RatingView:
    """`error` is a standard error. Both it and `rating` are null until `fewest_hands` have been judged.

    `hands` have been judged, and `waiting` are still to be. The rating rests on the `latest_hands` of them.
    `level` is the CPU level nearest to the rating, once that is clear.
    """

    rating: int | None
    error: int | None
    hands: int
    waiting: int
    fewest_hands: int
    latest_hands: int
    levels: dict[Level, int]
    level: Level | None
    parts: list[PartView]
    weakest: Part | None
    change: RatingChange | None
    history: list[RatingPoint]


@dataclass(frozen=True)
class Ratings:
    store: StatisticsStore
    tables: Tables
    executor: Executor

    def rating(
        self, member: Member | None, admit: Callable[[], object] = object, *, judge: bool = True
    ) -> RatingView:
        """With `judge`, it first judges a few of the waiting hands. `admit` may refuse that by raising."""
        hands = self.store.hands_for_rating(member.id) if member else []
        if member and judge and (waiting := _waiting(hands)[:_HANDS_AT_ONCE]):
            admit()
            to_judge = [self._to_judge(hand.played) for hand in waiting]
            found = self.executor.run_analysis(judge_hands, to_judge, _SLICE_SECONDS)
            for hand, costs in zip(waiting, found, strict=False):
                self.store.save_costs(hand.played, JUDGE_VERSION, costs.dumps())
            hands = self.store.hands_for_rating(member.id)
        return _view(hands)

    def _to_judge(self, played: PlayedHand) -> HandToJudge | None:
        """None if the player can no longer look back at the hand."""
        try:
            # The judge uses only what the seat could know, so rating a sealed hand gives nothing away.
            seated = replace(self.tables.load(played.table_id), sealed=False)
            seat, finished = history.own_hand(seated, played.player_id, played.deal_number)
        except (NotAllowed, NotFound):
            return None
        chosen = history.chosen_plays(seated.table, finished, seat)
        return HandToJudge(finished.game.hand, seat, chosen, finished.game.stakes)


def _waiting(hands: Sequence[HandForRating]) -> list[HandForRating]:
    """The hands that are still to be judged, the latest first."""
    return [hand for hand in reversed(hands[-LATEST_HANDS:]) if hand.judge_version != JUDGE_VERSION]


def _view(hands: Sequence[HandForRating]) -> RatingView:
    stored = (
        (hand.ended_at, HandCosts.loads(hand.costs))
        for hand in hands
        if hand.costs and hand.judge_version == JUDGE_VERSION
    )
    # A hand in which the player made no real choice says nothing about them.
    judged = [(ended_at, costs) for ended_at, costs in stored if costs.at_stake > 0]
    latest = [costs for _, costs in judged[-LATEST_HANDS:]]
    own, change = ratings.rating(latest), ratings.change(latest)
    parts = ratings.cost_by_part(latest) if own else {}
    return RatingView(
        rating=round(own.value) if own else None,
        error=round(own.error) if own else None,
        hands=len(judged),
        waiting=len(_waiting(hands)),
        fewest_hands=FEWEST_HANDS,
        latest_hands=LATEST_HANDS,
        levels=LEVEL_RATINGS,
        level=ratings.matching_level(own) if own else None,
        parts=[PartView(part, round(cost.value, 3), *_PRACTICE[part]) for part, cost in parts.items()],
        weakest=ratings.weakest(parts) if parts else None,
        change=RatingChange(len(latest) - len(latest) // 2, *map(round, change)) if change else None,
        history=_history(judged),
    )


def _history(judged: Sequence[tuple[float, HandCosts]]) -> list[RatingPoint]:
    """The rating after evenly spaced hands, oldest first. The last point is the rating now."""
    counts = range(len(judged), max(FEWEST_HANDS, len(judged) - GRAPHED_HANDS) - 1, -1)
    points = []
    for count in reversed(counts[:: len(counts) // GRAPH_POINTS + 1]):
        then = ratings.rating([costs for _, costs in judged[max(0, count - LATEST_HANDS) : count]])
        assert then is not None
        points.append(RatingPoint(datetime.fromtimestamp(judged[count - 1][0], UTC), *map(round, then)))
    return points
