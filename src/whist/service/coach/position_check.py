"""Checking a position as it is set up or explored, so that the page needs no rule of whist."""

from dataclasses import dataclass, field
from functools import partial, reduce

from whist import Card, Seat, Suit
from whist.analysis.partial_hand import ImpossibleCard, PartialHand, objections
from whist.service.hands import RequestBody, TrickView, written
from whist.service.refusals import sentence

CARDS = {"max_length": 52}


@dataclass
class KnownCards(RequestBody):
    """The cards that each seat is known to have been dealt. Those that it has played may be left out."""

    N: list[str] = field(default_factory=list, metadata=CARDS)
    E: list[str] = field(default_factory=list, metadata=CARDS)
    S: list[str] = field(default_factory=list, metadata=CARDS)
    W: list[str] = field(default_factory=list, metadata=CARDS)


@dataclass
class PositionRecord(RequestBody):
    """A hand of which only some cards need be known."""

    dealer: Seat
    trump: Suit | None
    turned: str | None = None
    hands: KnownCards = field(default_factory=KnownCards)
    plays: list[str] = field(default_factory=list, metadata=CARDS)

    def replayed(self) -> PartialHand:
        """Raises WhistError unless some deal fits it."""
        hand = PartialHand.start(self.dealer, self.trump, Card.parse(self.turned) if self.turned else None)
        for seat in Seat:
            hand = hand.give(seat, *map(Card.parse, getattr(self.hands, seat)))
        return reduce(PartialHand.play, map(Card.parse, self.plays), hand)


@dataclass
class CheckRequest(RequestBody):
    """`refused` will be about adding a card to the hand of `seat`, or else about playing one at `play`."""

    position: PositionRecord
    seat: Seat | None = None
    play: int | None = field(default=None, metadata={"ge": 0, "le": 52})


@dataclass
class FaultView:
    """The first impossible card. `play` is its place among the plays, unless it is a held or turned card."""

    card: str
    play: int | None
    cause: str


@dataclass
class CheckedPosition:
    """A position, as far as its first fault.

    `dealt` is each seat's known cards, and `deal` is there once all are known. `playable` has, for the moment
    before each play and after the last, the known cards that could be played. `refused` gives causes by card.
    """

    dealt: dict[Seat, list[str]]
    deal: str | None
    tricks: list[TrickView]
    playable: list[list[str]]
    fault: FaultView | None
    refused: dict[str, str]


def check(request: CheckRequest) -> CheckedPosition:
    stages, fault = _stages(request.position)
    refused: dict[Card, str] = {}
    if request.seat:
        refused = objections(partial(stages[-1].give, request.seat))
    elif request.play is not None:
        refused = objections(stages[min(request.play, len(stages) - 1)].play)
    # A card that is played late shows what its seat held all along.
    end = stages[-1].with_last_hand()
    whole = end.whole()
    return CheckedPosition(
        dealt={seat: written(end.dealt_to(seat)) for seat in Seat},
        deal=str(whole.deal) if whole else None,
        tricks=[TrickView.of(trick) for trick in (*end.tricks, end.trick)[:13]],
        playable=[written(end.rewind(plays).playable()) for plays in range(len(stages))],
        fault=fault,
        refused={str(card): sentence(cause) for card, cause in refused.items()},
    )


def _stages(record: PositionRecord) -> tuple[list[PartialHand], FaultView | None]:
    """The hand before each play and after the last, stopping at an impossible card."""
    stages, play = [PartialHand.start(record.dealer, record.trump)], None
    try:
        stages = [
            PartialHand.start(
                record.dealer, record.trump, Card.parse(record.turned) if record.turned else None
            )
        ]
        for seat in Seat:
            for card in getattr(record.hands, seat):
                stages = [stages[0].give(seat, Card.parse(card))]
        for card in record.plays:
            play = len(stages) - 1
            stages.append(stages[-1].play(Card.parse(card)))
    except ImpossibleCard as error:
        return stages, FaultView(str(error.card), play, sentence(str(error)))
    return stages, None
