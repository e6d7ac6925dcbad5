"""Was it a bad card, or only an unlucky one?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from whist.analysis import judging, prose
from whist.analysis.findings import Findings, turns
from whist.analysis.hints import LEAST_COST
from whist.analysis.judging import Note
from whist.analysis.mistakes import Mistake, kind_of
from whist.analysis.trials import Expectation
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.rules.view import View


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
    note: Note | None = None

    @property
    def play(self) -> int:
        """Its place among the hand's plays, from 0."""
        return len(self.view.plays)

    @property
    def ranking(self) -> list[Card]:
        """The legal cards, from the most expected tricks to the fewest."""
        return judging.ranking(self.card, self.expected)

    @property
    def better(self) -> Card | None:
        """For a mistake, the card to have played."""
        if self.verdict is not Verdict.MISTAKE:
            return None
        return self.note.explanation.card if self.note else self.ranking[0]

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
        if self.note.is_mistake if self.note else judging.loses_tricks(self.card, self.expected):
            return Verdict.MISTAKE
        return Verdict.UNLUCKY if self.exact_loss else Verdict.SOUND

    @property
    def is_hard(self) -> bool:
        return bool(self.note and self.note.is_hard)

    @property
    def mistake(self) -> Mistake | None:
        return self.better and kind_of(self.view, self.card, self.better, self.note and self.note.explanation)

    def headline(self, reader: Seat | None) -> prose.Prose:
        """The verdict in a sentence. A sound card needs none beside its reason."""
        if self.verdict is Verdict.FORCED:
            words = "It was {me:’s} only legal card."
        elif self.better:
            words = "The {better} was better."
        elif self.is_hard:
            words = "Well found: the {trap} would have been a mistake."
        elif self.verdict is Verdict.UNLUCKY:
            words = "A fair choice, though with all hands open the {lucky} makes {gain:trick} more."
        elif self.loss >= judging.LEAST_MISTAKE / 1.5 and not self._is_for_the_score:
            words = "A fair choice, though the {best} looked a little better."
        elif self.note:
            return ()
        else:
            words = "A sound card."
        facts = {"better": self.better, "best": self.ranking[0], "lucky": self.luckiest}
        facts["trap"] = self._trap if self.is_hard else None
        return prose.sentence(words, reader, me=self.view.seat, gain=self.exact_loss, **facts)

    def reason(self, reader: Seat | None) -> prose.Prose:
        return self.note.explanation.words(reader) if self.note and len(self.expected) > 1 else ()

    def comment(self, reader: Seat | None) -> str:
        """The verdict and its reason in plain text."""
        return prose.plain(prose.joined([self.headline(reader), self.reason(reader)]))

    @property
    def _trap(self) -> Card:
        """Medium's card. A stored review may be older than Medium's rules, and then it is the worst card."""
        usual = Level.MEDIUM.player().choose(self.view)
        return usual if judging.loses_tricks(usual, self.expected) else self.ranking[-1]

    @property
    def _is_for_the_score(self) -> bool:
        return bool(self.note and self.note.explanation.is_for_the_score)


def choices(hand: Hand, seat: Seat, findings: Findings) -> list[Choice]:
    """The seat's cards in order, as far as `findings` goes."""
    found = zip(turns(hand, seat), zip_longest(*findings), strict=False)
    return [Choice(hand.rewind(play).view(seat), hand.plays[play], *values) for play, values in found]


def costliest(made: Iterable[Choice]) -> list[Choice]:
    """The choices that cost something, dearest first: mistakes, then bad luck, then small doubtful losses."""

    def cost(choice: Choice) -> tuple[int, float, float]:
        bad_luck = choice.exact_loss if choice.verdict is Verdict.UNLUCKY else 0
        return list(Verdict).index(choice.verdict), bad_luck or 0, choice.loss

    costly = (choice for choice in made if choice.better or choice.exact_loss or choice.loss >= LEAST_COST)
    return sorted(costly, key=cost, reverse=True)


def tricks_lost(made: Iterable[Choice]) -> float:
    """By mistakes alone: smaller losses are mostly noise."""
    return sum(choice.loss for choice in made if choice.better)
