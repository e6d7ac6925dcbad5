"""An explanation is one or two points, each a kind and its facts."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from whist.analysis import prose
from whist.analysis.explaining.kinds import Ground, Kind
from whist.analysis.knowledge import Guess, Knowledge, Test
from whist.rules.cards import Card, Suit
from whist.rules.seats import Seat


class Point(NamedTuple):
    """One sentence's worth. Its kind's sentence shows what each fact stands for."""

    kind: Kind
    card: Card
    """The legal card that the point is for or against."""
    mine: Card | None = None
    """Another card in the same hand."""
    theirs: Card | None = None
    """A card on the table, or one that is unseen."""
    seat: Seat | None = None
    suit: Suit | None = None
    """Where it is not the suit of `card`."""
    number: int | None = None
    guess: Guess | None = None
    chance: float | None = None
    """How often `guess` is right."""

    def words(self, me: Seat, reader: Seat | None) -> prose.Prose:
        facts: dict[str, object] = self._asdict() | {"suit": self.suit or self.card.suit}
        if self.guess and not self.seat:
            facts["seat"] = "an opponent" if len(self.guess.seats) > 1 else self.guess.seats[0]
        return prose.sentence(self.kind.sentence, reader, me=me, partner=me.partner, **facts)

    def written(self) -> dict[str, Any]:
        facts = {name: fact for name, fact in self._asdict().items() if fact is not None}
        facts |= {name: str(fact) for name, fact in facts.items() if isinstance(fact, Card)}
        if self.guess:
            facts["guess"] = [self.guess.test, list(self.guess.seats), str(self.guess.card)]
        return facts | {"kind": self.kind.name.lower()}

    @staticmethod
    def read(written: dict[str, Any]) -> "Point":
        return Point(**{name: _READERS.get(name, Card.parse)(fact) for name, fact in written.items()})


def weighed(known: Knowledge, point: Point, guess: Guess, least: float) -> Iterator[Point]:
    """`point` with the chance of `guess`, unless that is below `least`."""
    if (chance := known.chance(guess)) >= least:
        yield point._replace(guess=guess, chance=round(chance, 2))


_READERS: dict[str, Any] = {
    "kind": lambda name: Kind[name.upper()],
    "seat": Seat,
    "suit": Suit,
    "number": int,
    "chance": float,
    "guess": lambda facts: Guess(Test(facts[0]), tuple(map(Seat, facts[1])), Card.parse(facts[2])),
}


class Explanation(NamedTuple):
    """Why `seat` might play `card`, and if there is a `rival`, why that would be worse or the same."""

    seat: Seat
    card: Card
    rival: Card | None
    points: tuple[Point, ...]

    @property
    def is_specific(self) -> bool:
        """Whether it gives a reason, and not only a result."""
        return any(point.kind.ground is not Ground.RESULT for point in self.points)

    @property
    def is_for_the_score(self) -> bool:
        return self.points[0].kind.ground is Ground.SCORE

    def words(self, reader: Seat | None) -> prose.Prose:
        """Addressed to the player in the seat `reader`, or else to an onlooker."""
        return prose.joined(point.words(self.seat, reader) for point in self.points)

    def written(self) -> dict[str, Any]:
        """As JSON holds it."""
        points, rival = [point.written() for point in self.points], self.rival and str(self.rival)
        return {"seat": self.seat, "card": str(self.card), "rival": rival, "points": points}

    @staticmethod
    def read(written: dict[str, Any]) -> "Explanation":
        card, rival = Card.parse(written["card"]), written["rival"] and Card.parse(written["rival"])
        return Explanation(Seat(written["seat"]), card, rival, tuple(map(Point.read, written["points"])))
