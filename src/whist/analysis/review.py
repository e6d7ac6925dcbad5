"""Was it a bad card, or only an unlucky one?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from whist.analysis.findings import Expectation, Findings, expectations, turns
from whist.analysis.reasons import Reason, reason_for
from whist.players import Level
from whist.players.medium import decide
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.rules.view import View

NOISE_ERRORS = 3
"""A mistake's loss is more than this many standard errors: the best of several cards flatters itself."""
LEAST_MISTAKE = 0.15
"""And at least this many tricks, since more samples would not cure an error in Hard's own judgement."""
LEAST_COST = 0.05


class Verdict(StrEnum):
    """From the least costly to the most."""

    FORCED = "forced"
    SOUND = "sound"
    UNLUCKY = "unlucky"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Choice:
    """One card that a seat played, beside all that it could have played."""

    view: View
    card: Card
    expected: Mapping[Card, Expectation]
    exact: Mapping[Card, int] | None = None

    @property
    def play(self) -> int:
        """Its place among the hand's plays, from 0."""
        return len(self.view.plays)

    @property
    def ranking(self) -> list[Card]:
        """The legal cards, best first. Among equals the card played comes first, and then the lowest."""
        return sorted(
            self.expected, key=lambda card: (-self.expected[card].tricks, card != self.card, card.rank)
        )

    @property
    def luckiest(self) -> Card:
        """The best card with all hands open."""
        return max(self.ranking, key=lambda card: self.exact[card] if self.exact else 0)

    @property
    def loss(self) -> float:
        """The expected tricks given up, by what the seat could know."""
        return self.expected[self.ranking[0]].tricks - self.expected[self.card].tricks

    @property
    def exact_loss(self) -> int | None:
        """The tricks given up with all hands open, if the solver has been."""
        return max(self.exact.values()) - self.exact[self.card] if self.exact else None

    @property
    def verdict(self) -> Verdict:
        if len(self.expected) == 1:
            return Verdict.FORCED
        if self.loss >= LEAST_MISTAKE and self.loss > NOISE_ERRORS * self.expected[self.card].gap_error:
            return Verdict.MISTAKE
        return Verdict.UNLUCKY if self.exact_loss else Verdict.SOUND

    @property
    def comment(self) -> str:
        """The verdict in a sentence or two, addressed to the seat."""
        best = self.ranking[0]
        if self.verdict is Verdict.FORCED:
            return "It was your only legal card."
        if self.verdict is Verdict.MISTAKE:
            reason = reason_for(self.view, best)
            # A reason that fits the card played as well does not say why the other is better.
            telling = reason and reason is not reason_for(self.view, self.card)
            advice = f" {reason.advice(self.view, best)}" if reason and telling else ""
            return f"The {best.name} was better, by {self.loss:.2f} tricks on average.{advice}"
        if self.verdict is Verdict.UNLUCKY:
            gain = "a trick" if self.exact_loss == 1 else f"{self.exact_loss} tricks"
            hindsight = f"with all hands open the {self.luckiest.name} makes {gain} more"
            return f"A fair choice from what you could see, but {hindsight}."
        if self.loss >= LEAST_COST:
            return f"The {best.name} looked a little better, but not by enough to be sure."
        return "From what you could see, no card was clearly better."


def choices(hand: Hand, seat: Seat, findings: Findings) -> list[Choice]:
    """The seat's cards in order, as far as `findings` goes."""
    found = zip(turns(hand, seat), zip_longest(*findings), strict=False)
    return [Choice(hand.rewind(play).view(seat), hand.plays[play], *values) for play, values in found]


def costliest(made: Iterable[Choice]) -> list[Choice]:
    """The choices that cost something, dearest first: mistakes, then bad luck, then small doubtful losses."""

    def cost(choice: Choice) -> tuple[int, float, float]:
        bad_luck = choice.exact_loss if choice.verdict is Verdict.UNLUCKY else 0
        return list(Verdict).index(choice.verdict), bad_luck or 0, choice.loss

    costly = (choice for choice in made if choice.exact_loss or choice.loss >= LEAST_COST)
    return sorted(costly, key=cost, reverse=True)


def why(hand: Hand, play: int, level: Level | None = None) -> str:
    """What explains one of partner's cards. `level` is partner's, if a CPU player."""
    before = hand.rewind(play)
    assert before.turn is not None
    view, card = before.view(before.turn), hand.plays[play]
    reason = reason_for(view, card)
    account = reason.account(view, card) if reason else ""
    if reason is Reason.ONLY_CARD:
        return account
    if not account and level is Level.MEDIUM and (decision := decide(view)).card == card:
        account = f"Partner kept to this rule: “{decision.rule.reason}”"
    choice = Choice(view, card, expectations(view))
    if choice.verdict is Verdict.MISTAKE:
        better = f"the {choice.ranking[0].name} was better, by {choice.loss:.2f} tricks on average."
        return f"{account} But {better}" if account else f"No convention explains it, and {better}"
    if not account and choice.ranking[0] != card:
        return "No convention explains it, but from partner’s seat no card was clearly better."
    return account or Reason.ON_AVERAGE.account(view, card)
