"""The slow part of a review: assessing each of one seat's turns, and solving it with all hands open."""

import json
import time
from typing import Any, NamedTuple

from whist.analysis import solver
from whist.analysis.assessment import Assessment, Standing, assess
from whist.analysis.explaining import Explanation
from whist.analysis.hints import Advice, advise
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.points import Stakes
from whist.rules.seats import Seat

COACH_VERSION = 2
"""Part of the key of stored findings. Raise it in a release that changes Hard or the reasons."""


class CardValue(NamedTuple):
    """A legal card's standing, and the tricks that its side expects from the whole hand."""

    standing: Standing
    tricks: float
    error: float


class Judgement(NamedTuple):
    """What a review keeps of an assessment, for the card that was played."""

    advice: Advice
    values: dict[Card, CardValue]
    """Every legal card, the best first."""
    is_mistake: bool
    is_natural: bool
    """Whether it is the card that a club player would think of first."""
    trap: Card | None
    """The natural card, if that was a mistake and the player found the best card instead."""

    def to_json(self) -> list[Any]:
        card, best, standing, explanation, *rest = self.advice
        advice = [str(card), str(best), standing, explanation.to_json(), *rest]
        values = {str(each): value for each, value in self.values.items()}
        return [advice, values, self.is_mistake, self.is_natural, self.trap and str(self.trap)]

    @staticmethod
    def from_json(stored: list[Any]) -> "Judgement":
        (card, best, standing, explanation, *rest), values, is_mistake, is_natural, trap = stored
        cards = Card.parse(card), Card.parse(best)
        advice = Advice(*cards, Standing(standing), Explanation.from_json(explanation), *rest)
        values = {Card.parse(each): CardValue(Standing(it[0]), *it[1:]) for each, it in values.items()}
        return Judgement(advice, values, is_mistake, is_natural, trap and Card.parse(trap))


def card_values(assessment: Assessment) -> dict[Card, CardValue]:
    """Every legal card, the best first."""
    expected = {card: assessment.values.tricks(card) for card in assessment.ranking}
    return {
        card: CardValue(assessment.standing(card), round(tricks, 3), round(error, 3))
        for card, (tricks, error) in expected.items()
    }


def judge(assessment: Assessment, card: Card) -> Judgement:
    advice, natural = advise(assessment, card), assessment.natural_card
    avoided_trap = card in assessment.known.equals(advice.best) and assessment.is_mistake(natural)
    return Judgement(
        advice,
        card_values(assessment),
        is_mistake=assessment.is_mistake(card),
        is_natural=natural in assessment.known.equals(card),
        trap=natural if avoided_trap else None,
    )


class Findings(NamedTuple):
    """The part of a review that has been worked out so far, in the order of the seat's turns."""

    judgements: tuple[Judgement, ...] = ()
    exact: tuple[dict[Card, int], ...] = ()
    """The solver's tricks for each legal card."""

    @property
    def done(self) -> int:
        return len(self.judgements) + len(self.exact)

    def dumps(self) -> str:
        exact = [{str(card): tricks for card, tricks in turn.items()} for turn in self.exact]
        return json.dumps([[each.to_json() for each in self.judgements], exact], separators=(",", ":"))

    @staticmethod
    def loads(text: str) -> "Findings":
        judgements, exact = json.loads(text)
        return Findings(
            tuple(map(Judgement.from_json, judgements)),
            tuple({Card.parse(card): tricks for card, tricks in turn.items()} for turn in exact),
        )


def turns(hand: Hand, seat: Seat) -> list[int]:
    """The places of the seat's cards among the hand's plays."""
    return [hand.plays.index(card) for card in hand.played_by(seat)]


def steps(hand: Hand, seat: Seat) -> int:
    """The value of `Findings.done` once the review is complete."""
    return len(hand.played_by(seat)) * (2 if solver.is_available() else 1)


def find(
    hand: Hand,
    seat: Seat,
    so_far: Findings | None = None,
    seconds: float = float("inf"),
    stakes: Stakes | None = None,
) -> Findings:
    """Take at least one more step, and go on until the review is complete or `seconds` have passed.

    The solver's steps come last, because no mistake depends on them and they are slow on some deals.
    """
    findings, places, deadline = so_far or Findings(), turns(hand, seat), time.monotonic() + seconds
    while findings.done < steps(hand, seat):
        judgements, exact = findings
        if len(judgements) < len(places):
            place = places[len(judgements)]
            judgements += (judge(assess(hand.rewind(place).view(seat, stakes)), hand.plays[place]),)
        else:
            exact += (solver.exact_tricks(hand.rewind(places[len(exact)])),)
        findings = Findings(judgements, exact)
        if time.monotonic() >= deadline:
            break
    return findings
