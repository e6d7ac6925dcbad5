"""An explanation is a few reasons, and a reason is a kind of sentence with the facts that fill it in."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from whist.analysis import prose
from whist.analysis.explaining.kinds import Basis, Kind
from whist.analysis.knowledge import Hypothesis, Knowledge, Predicate
from whist.rules.cards import Card, Suit
from whist.rules.seats import Seat


class Reason(NamedTuple):
    """One sentence as data. The sentence of its `kind` shows what each fact stands for."""

    kind: Kind
    card: Card
    """The legal card that the reason is for or against."""
    mine: Card | None = None
    """Another card in the same hand."""
    theirs: Card | None = None
    """A card on the table, or an unseen one."""
    seat: Seat | None = None
    suit: Suit | None = None
    """The suit in question, if that is not the suit of `card`."""
    number: int | None = None
    earlier: Card | None = None
    """A card of an earlier trick, which is the evidence for `hypothesis`."""
    hypothesis: Hypothesis | None = None
    chance: float | None = None
    """How often `hypothesis` is true."""

    def words(self, me: Seat, reader: Seat | None) -> prose.Prose:
        facts: dict[str, object] = self._asdict() | {"suit": self.suit or self.card.suit}
        if self.hypothesis:
            seats = self.hypothesis.seats
            facts["holder"] = "an opponent" if len(seats) > 1 else seats[0]
            facts["seat"] = self.seat or facts["holder"]
        return prose.sentence(self.kind.sentence, reader, me=me, partner=me.partner, **facts)

    def to_json(self) -> dict[str, Any]:
        facts = {name: fact for name, fact in self._asdict().items() if fact is not None}
        facts |= {name: str(fact) for name, fact in facts.items() if isinstance(fact, Card)}
        if self.hypothesis:
            predicate, seats, card = self.hypothesis
            facts["hypothesis"] = [predicate, list(seats), str(card)]
        return facts | {"kind": self.kind.name}

    @staticmethod
    def from_json(facts: dict[str, Any]) -> "Reason":
        return Reason(**{name: _PARSERS.get(name, Card.parse)(fact) for name, fact in facts.items()})


_PARSERS: dict[str, Any] = {
    "kind": Kind.__getitem__,
    "seat": Seat,
    "suit": Suit,
    "number": int,
    "chance": float,
    "hypothesis": lambda it: Hypothesis(Predicate(it[0]), tuple(map(Seat, it[1])), Card.parse(it[2])),
}


def if_likely(known: Knowledge, reason: Reason, hypothesis: Hypothesis, least: float) -> Iterator[Reason]:
    """Yield `reason` with the chance of `hypothesis`, if that chance is at least `least`."""
    if (chance := known.chance(hypothesis)) >= least:
        yield reason._replace(hypothesis=hypothesis, chance=round(chance, 2))


class Explanation(NamedTuple):
    """Why `seat` might play `card`."""

    seat: Seat
    card: Card
    reasons: tuple[Reason, ...]

    @property
    def is_specific(self) -> bool:
        """Whether it gives a real reason, and does not only say how the cards fared."""
        return any(reason.kind.basis is not Basis.RESULT for reason in self.reasons)

    @property
    def is_for_the_score(self) -> bool:
        return self.reasons[0].kind.basis is Basis.SCORE

    def words(self, reader: Seat | None) -> prose.Prose:
        """The explanation addressed to the player in the seat `reader`, or with None to an onlooker."""
        return prose.joined(reason.words(self.seat, reader) for reason in self.reasons)

    def to_json(self) -> list[Any]:
        return [self.seat, str(self.card), [reason.to_json() for reason in self.reasons]]

    @staticmethod
    def from_json(stored: list[Any]) -> "Explanation":
        seat, card, reasons = stored
        return Explanation(Seat(seat), Card.parse(card), tuple(map(Reason.from_json, reasons)))
