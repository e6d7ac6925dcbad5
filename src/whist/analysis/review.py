"""The verdict on each card that a seat played: was it a bad card, or only an unlucky one?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from whist.analysis import prose
from whist.analysis.assessment import Standing, assess
from whist.analysis.explaining import Kind
from whist.analysis.findings import Findings, Judgement, judge, turns
from whist.analysis.mistakes import Mistake, kind_of
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.rules.view import View


class Verdict(StrEnum):
    """From the least costly to the most."""

    FORCED = "forced"
    SOUND = "sound"
    UNLUCKY = "unlucky"
    SLIP = "slip"
    """Worse than the best card, but not by enough to be a mistake."""
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Choice:
    """One card that a seat played, with the coach's judgement and, once it has run, the solver's tricks."""

    view: View
    judgement: Judgement
    exact: Mapping[Card, int] | None = None

    @property
    def play(self) -> int:
        """The card's place among the hand's plays, from 0."""
        return len(self.view.plays)

    @property
    def card(self) -> Card:
        return self.judgement.advice.card

    @property
    def best(self) -> Card:
        return self.judgement.advice.best

    @property
    def luckiest(self) -> Card:
        """The best card with all hands open."""
        return max(self.judgement.values, key=lambda card: self.exact[card] if self.exact else 0)

    @property
    def loss(self) -> float:
        """The expected tricks that the card gave up, which is none unless it is clearly worse."""
        advice = self.judgement.advice
        return max(advice.loss, 0) if advice.standing is Standing.WORSE else 0

    @property
    def exact_loss(self) -> int | None:
        """The tricks that the card gave up with all hands open."""
        return max(self.exact.values()) - self.exact[self.card] if self.exact else None

    @property
    def verdict(self) -> Verdict:
        if len(self.judgement.values) == 1:
            return Verdict.FORCED
        if self.judgement.advice.standing is Standing.WORSE:
            return Verdict.MISTAKE if self.judgement.is_mistake else Verdict.SLIP
        return Verdict.UNLUCKY if self.exact_loss else Verdict.SOUND

    @property
    def mistake(self) -> Mistake | None:
        if not self.judgement.is_mistake:
            return None
        is_for_the_score = self.judgement.advice.explanation.is_for_the_score
        return Mistake.SCORE if is_for_the_score else kind_of(self.view, self.card, self.best)

    def headline(self, reader: Seat | None) -> prose.Prose:
        """The verdict in a sentence. The best card and its equals need none beside their reason."""
        advice, trap = self.judgement.advice, self.judgement.trap
        if self.verdict is Verdict.FORCED:
            return prose.sentence("It was {me:’s} only legal card.", reader, me=self.view.seat)
        if advice.standing is Standing.WORSE:
            return prose.sentence("The {best} was better than the {card}.", reader, **advice._asdict())
        if trap:
            return prose.sentence("Well found: the {trap} would have been a mistake.", reader, trap=trap)
        return advice.headline if advice.standing is Standing.CLOSE or advice.is_unconventional else ()

    def reason(self, reader: Seat | None) -> prose.Prose:
        """The explanation, followed for an unlucky card by what hindsight shows."""
        if self.verdict is Verdict.FORCED:
            return ()
        explanation, trap = self.judgement.advice.explanation, self.judgement.trap
        # The headline has already said that the trap is worse.
        reasons = (each for each in explanation.reasons if each.kind is not Kind.WORSE or each.card != trap)
        words = explanation._replace(reasons=tuple(reasons)).words(reader)
        if self.verdict is not Verdict.UNLUCKY:
            return words
        hindsight = (
            "As the cards lay, the {lucky} would have made {gain:trick} more, but {me} could not know that."
        )
        facts = {"lucky": self.luckiest, "gain": self.exact_loss, "me": self.view.seat}
        return prose.joined([words, prose.sentence(hindsight, reader, **facts)])

    def comment(self, reader: Seat | None) -> prose.Prose:
        return prose.joined([self.headline(reader), self.reason(reader)])


def why(view: View, card: Card, reader: Seat | None) -> prose.Prose:
    """The review's comment on one card, which was chosen from `view`."""
    return Choice(view, judge(assess(view), card)).comment(reader)


def choices(hand: Hand, seat: Seat, findings: Findings) -> list[Choice]:
    """The seat's cards in order, as far as `findings` goes."""
    found = zip(turns(hand, seat), zip_longest(*findings), strict=False)
    return [Choice(hand.rewind(play).view(seat), judgement, exact) for play, (judgement, exact) in found]


def costliest(made: Iterable[Choice]) -> list[Choice]:
    """The choices that cost something, the dearest first: mistakes, then slips, then bad luck."""

    def cost(choice: Choice) -> tuple[int, float, int]:
        return list(Verdict).index(choice.verdict), choice.loss, choice.exact_loss or 0

    costly = (choice for choice in made if choice.verdict not in (Verdict.FORCED, Verdict.SOUND))
    return sorted(costly, key=cost, reverse=True)
