"""Four hands of thirteen cards, and the shuffle that makes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from whist.rules.cards import PACK, SUITS, Card, in_order, plain_notation
from whist.rules.errors import NotationError
from whist.rules.seats import SEATS, Seat


def shuffled_pack(rng: Random | None = None) -> list[Card]:
    """A uniform shuffle, from the operating system's randomness unless `rng` is given."""
    return (rng or SystemRandom()).sample(PACK, len(PACK))


@dataclass(frozen=True, init=False, repr=False, slots=True)
class Deal:
    """Who was dealt what. `deal[seat]` gives a seat's cards and `str(deal)` the PBN notation."""

    _hands: tuple[tuple[Card, ...], ...]

    def __init__(self, hands: Mapping[Seat, Iterable[Card]]) -> None:
        """Raises NotationError unless each seat has thirteen cards and no card is repeated."""
        held = tuple(in_order(hands.get(seat, ())) for seat in SEATS)
        for card, times in Counter(card for cards in held for card in cards).items():
            if times > 1:
                raise NotationError(f"the {card.name} is dealt more than once")
        for seat, cards in zip(SEATS, held, strict=True):
            if len(cards) != 13:
                raise NotationError(f"{seat.name.title()} has {len(cards)} cards, not 13")
        object.__setattr__(self, "_hands", held)

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a PBN deal: a seat, a colon, and four hands clockwise from it. Raises NotationError."""
        first, _, rest = plain_notation(text).partition(":")
        if first.strip() not in SEATS:
            raise NotationError("a deal starts with the seat of its first hand and a colon, as in N:")
        hands = rest.split()
        if len(hands) != 4:
            raise NotationError(f"a deal has 4 hands, not {len(hands)}")
        seat = Seat(first.strip())
        return cls({seat.after(step): parse_holding(hand) for step, hand in enumerate(hands)})

    @classmethod
    def from_pack(cls, pack: Sequence[Card], dealer: Seat) -> Deal:
        """Deal `pack` singly, starting at the dealer's left, so that its last card is the dealer's."""
        return cls({dealer.after(step + 1): pack[step::4] for step in range(4)})

    @classmethod
    def shuffled(cls, rng: Random | None = None) -> Deal:
        """A uniformly random deal, from the operating system's randomness unless `rng` is given."""
        return cls.from_pack(shuffled_pack(rng), Seat.WEST)

    def __getitem__(self, seat: Seat) -> tuple[Card, ...]:
        return self._hands[SEATS.index(seat)]

    def __str__(self) -> str:
        return "N:" + " ".join(map(format_holding, self._hands))

    def __repr__(self) -> str:
        return f"Deal.parse({str(self)!r})"


def parse_holding(text: str) -> list[Card]:
    """Read one hand: `QJ6.K652.J85.T98`, or each suit behind its sign, `♠QJ6♥K652♦J85♣T98`."""
    text = plain_notation(text)
    if text[:1] in SUITS:
        return _parse_signed_holding(text)
    suits = text.split(".")
    if len(suits) != 4:
        raise NotationError(f"the hand {text[:30]!r} needs four suits with a dot between them")
    return [
        Card.parse(suit + rank) for suit, ranks in zip(SUITS, suits, strict=True) for rank in ranks.strip("-")
    ]


def _parse_signed_holding(text: str) -> list[Card]:
    cards, suit = [], text[0]
    for letter in text:
        if letter in SUITS:
            suit = letter
        elif letter not in ".-":
            cards.append(Card.parse(suit + letter))
    return cards


def format_holding(cards: Iterable[Card]) -> str:
    """One hand in PBN notation."""
    held = in_order(cards)
    return ".".join("".join(card.rank.letter for card in held if card.suit is suit) for suit in SUITS)
