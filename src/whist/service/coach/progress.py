"""What the reviews of a player's hands add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from whist.analysis.mistakes import Mistake
from whist.club.statistics.totals import CountedHand
from whist.service.coach.views import PieceView, pieces

HANDS_SHOWN, KINDS_SHOWN = 40, 3


@dataclass
class Habit:
    """A kind of mistake."""

    title: str
    times: int
    lesson: list[PieceView]


@dataclass
class Reviewed:
    """`recent` is the tricks that mistakes lost in each of the latest reviewed hands, oldest first."""

    hands: int
    tricks_lost_per_hand: float | None
    recent: list[float]
    commonest: list[Habit]

    @staticmethod
    def of(hands: Sequence[CountedHand]) -> "Reviewed":
        lost = [hand.tricks_lost for hand in hands if hand.tricks_lost is not None]
        kinds = Counter(Mistake[name] for hand in hands for name in (hand.mistakes or "").split())
        habits = [
            Habit(kind.title, times, pieces(kind.lesson)) for kind, times in kinds.most_common(KINDS_SHOWN)
        ]
        return Reviewed(len(lost), sum(lost) / len(lost) if lost else None, lost[-HANDS_SHOWN:], habits)
